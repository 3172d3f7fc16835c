"""A bare FastAPI socket: each message fans out one view per seat. No rules, and nothing stored."""

import sys
from collections import defaultdict

import orjson
import uvicorn
from fastapi import FastAPI, WebSocket

app = FastAPI()
rooms: defaultdict[str, list[WebSocket]] = defaultdict(list)
# A real state of average size, handed over on the command line.
STATE = orjson.loads(sys.argv[1])


@app.get("/healthz")
async def healthz() -> str:
    return "ok"


@app.websocket("/ws/{code}")
async def room_socket(websocket: WebSocket, code: str) -> None:
    await websocket.accept()
    rooms[code].append(websocket)
    async for text in websocket.iter_text():
        seq = orjson.loads(text)["seq"] + 1
        for seat, other in enumerate(rooms[code]):
            await other.send_text(orjson.dumps(STATE | {"seq": seq, "seat": seat}).decode())


uvicorn.run(
    app,
    port=int(sys.argv[-1]),
    ws="websockets-sansio",
    ws_per_message_deflate=False,
    log_level="critical",
)
