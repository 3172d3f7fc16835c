"""A tournament's worth of phones behind one address, each doing what its page would."""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any

import httpx
import orjson

from app.platform import limits
from benchmarks.speed.link import Link
from tests.harness.postgres import Cluster
from tests.harness.server import SERVE, Server

_STAGES = 3
# Everyone comes in within a minute and a half.
_ARRIVAL_SECONDS = 0.45
# As in static/room/night/night.js: between two reads of the board, and while a table gathers.
_PAUSE_SECONDS, _PAUSE_SECONDS_EACH, _GATHERING_SECONDS = 0.5, 0.05, 3
_BETWEEN_STAGES_SECONDS = 20


class _Phone:
    def __init__(self, http: httpx.AsyncClient, token: str, crowd: list["_Phone"]) -> None:
        self._http, self._token, self._crowd = http, token, crowd
        self._port = http.base_url.port or 0
        self._bulletin: dict[str, Any] = {}
        self._table: Link | None = None
        self._read_mark, self._quiet_until = 0, 0.0
        self.is_in, self.is_at_table = asyncio.Event(), asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    async def ask(self, method: str, path: str, **body: object) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self._token}"}
        answer = await self._http.request(method, path, headers=headers, json=body or None)
        return answer.raise_for_status()

    async def come_in(self, code: str) -> None:
        self._room = await Link(self._hear_room).open(self._port, f"/ws/{code}", self._token)
        await self.is_in.wait()
        self._start(self._follow_board())

    def go_home(self) -> None:
        """It fails if anything that the phone did was refused."""
        for task in self._tasks:
            if not task.cancel():
                task.result()
        for link in filter(None, (self._room, self._table)):
            link.close()

    def _start(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    def _hear_room(self, frame: bytes) -> None:
        if not frame.startswith(b'{"type":"bulletin"'):
            return
        table, self._bulletin = self._bulletin.get("table"), orjson.loads(frame)
        self.is_in.set()
        if self._bulletin["table"] != table:
            self.is_at_table.clear()
            if self._table is not None:
                self._table.close()
            if self._bulletin["table"]:
                self._quiet_until = time.monotonic() + _GATHERING_SECONDS
                self._start(self._sit(self._bulletin["table"]))

    async def _sit(self, code: str) -> None:
        def hear(frame: bytes) -> None:
            if frame.startswith(b'{"type":"state"'):
                self.is_at_table.set()

        self._table = await Link(hear).open(self._port, f"/ws/{code}", self._token)

    async def _follow_board(self) -> None:
        while True:
            mark, now = self._bulletin["board_mark"], time.monotonic()
            is_due = now >= self._quiet_until and not self.is_at_table.is_set()
            if is_due and mark != self._read_mark:
                self._quiet_until = now + _PAUSE_SECONDS + _PAUSE_SECONDS_EACH * len(self._crowd)
                self._read_mark = mark
                path = f"/api/tournaments/{self._bulletin['tournament']}"
                await self.ask("GET", f"{path}?mark={mark}")
            await asyncio.sleep(0.25)


async def time_seating(cluster: Cluster) -> list[float]:
    """For each stage, the seconds from the organiser's request until every phone has its deal."""
    env = {"KAADI_RATE_LIMITS": "on", "KAADI_LOG_LEVEL": "error"}
    with Server(cluster.new_database(), command=SERVE, env=env) as server:
        no_pool = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        options: dict[str, Any] = {"timeout": 120, "limits": no_pool, "trust_env": False}
        async with httpx.AsyncClient(base_url=server.url, **options) as http:
            return await _hold_league(http)


async def _hold_league(http: httpx.AsyncClient) -> list[float]:
    crowd: list[_Phone] = []

    async def sign_up(name: str) -> _Phone:
        made = (await http.post("/api/players", json={"name": name})).raise_for_status()
        http.cookies.clear()
        return _Phone(http, made.json()["token"], crowd)

    organiser = await sign_up("Organiser")
    code = (await organiser.ask("POST", "/api/rooms", game="elewenjewe")).json()["code"]
    wanted = {"format": "league", "stages": _STAGES}
    made = await organiser.ask("POST", f"/api/rooms/{code}/tournaments", **wanted)
    path = f"/api/tournaments/{made.json()['id']}"

    async def arrive(number: int) -> None:
        await asyncio.sleep(number * _ARRIVAL_SECONDS)
        phone = await sign_up(f"Player {number}")
        await phone.come_in(code)
        crowd.append(phone)
        await phone.ask("PUT", f"{path}/entry")
        await phone.ask("GET", path)

    await asyncio.wait_for(asyncio.gather(*map(arrive, range(limits.ENTRANTS))), 600)
    runs = []
    for stage in range(1, _STAGES + 1):
        await asyncio.sleep(_BETWEEN_STAGES_SECONDS)
        began = time.monotonic()
        await organiser.ask("PUT", f"{path}/stages/{stage}")
        await asyncio.wait_for(asyncio.gather(*(each.is_at_table.wait() for each in crowd)), 120)
        runs.append(time.monotonic() - began)
        for table in (await organiser.ask("GET", path)).json()["stages"][-1]["tables"]:
            await organiser.ask("DELETE", f"{path}/stages/{stage}/tables/{table['number']}")
            await asyncio.sleep(0.5)
    for phone in crowd:
        phone.go_home()
    return runs
