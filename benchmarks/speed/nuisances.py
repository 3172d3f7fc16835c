"""What one client can do to a server on loopback. Each goes on until it is cancelled."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import pairwise
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.speed.long_histories import Histories
from engine.types import Json


class Nuisance:
    """A client at one address, as a proxy on loopback would report it."""

    def __init__(self, port: int, address: str, histories: Histories) -> None:
        self._port, self._address, self._histories = port, address, histories
        self._http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False, verify=False
        )

    async def endless_headers(self) -> None:
        """A header that never ends"""

        async def send() -> None:
            _, writer = await self._dial(b"GET / HTTP/1.1\r\nX: ")
            while True:
                writer.write(b"a" * 65536)
                await writer.drain()

        await _again(send, pause=0.002)

    async def silent_requests(self) -> None:
        """3,000 silent or half-sent requests"""
        links = [await self._dial(b"GET / HTTP/1.1\r\n" * (n % 2)) for n in range(3000)]
        await asyncio.gather(*(reader.read() for reader, _ in links))

    async def hints(self) -> None:
        """One player asking for hints on 28 sockets"""
        token = await self._sign_up()
        codes = [await self._start_match(token) for _ in range(4)]

        async def ask(code: str) -> None:
            async with self._socket(code, token) as socket:
                while True:
                    await _send(socket, "ask", what="hint")

        await asyncio.gather(*(_again(ask, code, pause=0.1) for code in codes * 7))

    async def qr_codes(self) -> None:
        """50 connections fetching a QR code"""
        await self._fetch(f"/api/rooms/{self._histories.long_room}/qr.svg")

    async def rules_pages(self) -> None:
        """50 connections fetching a rules page"""
        await self._fetch("/rules/conquer")

    async def leaving_and_sitting(self) -> None:
        """Leaving and sitting in a loop"""
        host, guest = await self._sign_up(), await self._sign_up()
        code = await self._start_match(host, guest)

        async def loop() -> None:
            async with self._socket(code, guest) as socket:
                while True:
                    await _send(socket, "leave")
                    await _send(socket, "sit")

        await _again(loop, pause=0.1)

    async def new_rooms(self) -> None:
        """Signing up and making rooms in a loop"""

        async def make() -> None:
            token = await self._sign_up()
            for _ in range(60):
                await self._call("POST", "/api/rooms", token, game="conquer")

        await asyncio.gather(*(_again(make) for _ in range(10)))

    async def exports(self) -> None:
        """60 abandoned exports of a 16,000-move match, every two seconds"""
        request = self._get(f"/api/matches/{self._histories.long_match}/export")
        while True:
            links = [await self._dial(request) for _ in range(60)]
            await asyncio.sleep(1)
            for _, writer in links:
                writer.close()
            await asyncio.sleep(1)

    async def namesakes(self) -> None:
        """50 connections fetching the tally of a room with 300 spellings of one name"""
        await self._fetch(f"/api/rooms/{self._histories.namesakes_room}/tally")

    async def retries(self) -> None:
        """Try it again in a loop, against three hard bots (timing a live hard bot's replies)"""
        path = f"/api/matches/{self._histories.hard_match}/rounds/1"
        moves = (await self._http.get(path)).raise_for_status().json()["moves"]
        # So that all three bots move before it is the asker's turn.
        number = max(
            n
            for n, pair in enumerate(pairwise(moves), 2)
            if pair[0]["seat"] == 0 != pair[1]["seat"]
        )

        async def retry(token: str) -> None:
            await self._call("POST", f"{path}/retry", token, seat=0, number=number)

        tokens = [await self._sign_up() for _ in range(2)]
        # A request that is always refused would be no nuisance.
        await retry(tokens[0])
        await asyncio.gather(*(_again(retry, token, pause=0.1) for token in tokens))

    async def long_loads(self) -> None:
        """Loading that match again and again, as a spectator who then deletes themselves"""
        while True:
            token = await self._sign_up()
            async with self._socket(self._histories.long_room, token) as socket:
                await socket.recv()
                await self._call("DELETE", "/api/players/me", token)
                await socket.wait_closed()
            await asyncio.sleep(0.3)

    async def merges(self) -> None:
        """Ten merges at once, of players with 5,000 matches each"""

        async def merge(former: str) -> None:
            link = await self._call("POST", "/api/players/me/transfer", await self._sign_up())
            await self._call("POST", "/api/passes/use", former, code=link["code"], merge=True)

        await asyncio.gather(*map(merge, self._histories.veterans))
        await asyncio.Future()

    async def _fetch(self, path: str) -> None:
        async def fetch() -> None:
            reader, writer = await self._dial(b"")
            while True:
                writer.write(self._get(path))
                head = await reader.readuntil(b"\r\n\r\n")
                assert head.startswith(b"HTTP/1.1 200"), head
                await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))

        await asyncio.gather(*(fetch() for _ in range(50)))

    async def _start_match(self, host: str, guest: str | None = None) -> str:
        """Conquer, in which the host is then on turn if they play only bots."""
        wanted = {"game": "conquer", "turn_seconds": None}
        code: str = (await self._call("POST", "/api/rooms", host, **wanted))["code"]
        async with self._socket(code, host) as socket:
            await _send(socket, "add_bot", level="easy")
            if guest is not None:
                async with self._socket(code, guest) as other:
                    await _send(other, "sit")
                    await _send(other, "ready")
            await _send(socket, "start")
            while guest is None and not await self._is_about_to_throw(code, host):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return code

    async def _is_about_to_throw(self, code: str, token: str) -> bool:
        """If not, it makes the player's next move. A new socket is sure to have the last state."""
        async with self._socket(code, token) as socket:
            while (state := json.loads(await socket.recv()))["type"] != "state":
                pass
            if state["seat"] in state["view"]["waiting_on"] and state["view"]["phase"] == "discard":
                return True
            if hint := (await _send(socket, "ask", what="hint")).get("answer"):
                await _send(socket, "move", seq=state["seq"], move=hint["move"])
        return False

    async def _sign_up(self) -> str:
        token: str = (await self._call("POST", "/api/players", "", name="Nuisance"))["token"]
        return token

    async def _call(self, method: str, path: str, token: str, **body: Any) -> Any:
        answer = await self._http.request(method, path, headers=self._headers(token), json=body)
        return answer.raise_for_status().json() if answer.content else None

    def _socket(self, code: str, token: str) -> connect:
        url = f"ws://127.0.0.1:{self._port}/ws/{code}"
        return connect(url, additional_headers=self._headers(token), proxy=None, max_queue=None)

    def _headers(self, token: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {token or 'none'}", "X-Forwarded-For": self._address}

    def _get(self, path: str) -> bytes:
        headers = f"Host: a\r\nAccept-Encoding: br\r\nX-Forwarded-For: {self._address}"
        return f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode()

    async def _dial(self, sent: bytes) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        writer.write(sent)
        return reader, writer


async def _send(socket: ClientConnection, kind: str, **fields: Any) -> Json:
    await socket.send(json.dumps({"type": kind, "id": 1, **fields}))
    while True:
        answer: Json = json.loads(await socket.recv())
        if answer.get("id") == 1:
            return answer


async def _again(attempt: Callable[..., Awaitable[None]], *given: str, pause: float = 0) -> None:
    """Starts over whenever the server has refused it or cut it off."""
    while True:
        with suppress(OSError, WebSocketException, httpx.HTTPStatusError):
            await attempt(*given)
        await asyncio.sleep(pause)


NUISANCES = (
    *(Nuisance.endless_headers, Nuisance.silent_requests, Nuisance.hints, Nuisance.qr_codes),
    *(Nuisance.rules_pages, Nuisance.leaving_and_sitting, Nuisance.new_rooms, Nuisance.exports),
    *(Nuisance.namesakes, Nuisance.retries),
    # Last, since they go on after their client has gone.
    *(Nuisance.long_loads, Nuisance.merges),
)
