"""A server process with its rooms connected, and what can be measured of it."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import quantiles

import psutil

from app.identity.players import create_player
from app.platform.database import Database
from app.rooms.state.lobby import Lobby, Seat, Seating
from app.rooms.state.settings import Settings
from app.rooms.store.rooms import create_room
from benchmarks.speed.scripts import SEATS, average_state, rules_of, scripts_of
from benchmarks.speed.tables import (
    BareTable,
    BoardgameTable,
    ColyseusTable,
    KaadiTable,
    Table,
    Tally,
)
from tests.harness.postgres import Cluster
from tests.harness.server import Server

ROUNDS = 4
_CONNECTING_AT_ONCE = 100


@dataclass(frozen=True)
class Sample:
    moves_per_second: float
    # Microseconds of CPU for each move.
    server: float
    postgres: float
    driver: float
    p50_ms: float
    p99_ms: float


class Rig:
    def __init__(self, server: Server, cluster: Cluster | None = None) -> None:
        self.server = server
        self.tally = Tally()
        self.tables: Sequence[Table] = []
        self._cluster = cluster

    @property
    def memory_mib(self) -> float:
        return self._process.memory_info().rss / 2**20

    @property
    def cpu_seconds(self) -> float:
        return _cpu_of(self._process)

    @property
    def _process(self) -> psutil.Process:
        assert self.server.process is not None
        return psutil.Process(self.server.process.pid)

    async def seat_players(
        self,
        rooms: int,
        game: str,
        rounds: int = ROUNDS,
        turn_seconds: int = 90,
        *,
        compresses: bool = False,
    ) -> None:
        """Makes rooms of four straight in the database: signing up is not what is measured."""
        database, scripts = Database(self.server.database_url, 60), scripts_of(game, rounds)

        async def table() -> Table:
            people = [await create_player(database, f"Player {seat}") for seat in range(SEATS)]
            settings = Settings.chosen(game, rules_of(game, rounds), turn_seconds=turn_seconds)
            lobby = Lobby.new(people[0][0].id, settings)
            seats = tuple(Seat(player_id=player.id) for player, _ in people)
            code = await create_room(
                database, replace(lobby, seating=Seating(seats=seats)).to_stored()
            )
            return KaadiTable(
                self.tally, code, [token for _, token in people], scripts, compresses=compresses
            )

        # All at once, the last of them would wait too long for a connection.
        tables: list[Table] = []
        while left := min(rooms - len(tables), _CONNECTING_AT_ONCE):
            tables += await asyncio.gather(*(table() for _ in range(left)))
        self.tables = tables
        await database.close()

    async def connect(self, at_once: int = _CONNECTING_AT_ONCE) -> None:
        for first in range(0, len(self.tables), at_once):
            some = self.tables[first : first + at_once]
            await asyncio.wait_for(
                asyncio.gather(*(t.connect(self.server.port) for t in some)), 120
            )

    async def play(self, moves: Sequence[int]) -> None:
        runs = (table.run(count) for table, count in zip(self.tables, moves, strict=True))
        await asyncio.wait_for(asyncio.gather(*runs), 600)

    async def sample(self, seconds: float, moves_per_second: float | None = None) -> Sample:
        """Flat out, or at a steady rate."""
        interval = len(self.tables) / moves_per_second if moves_per_second else 0
        runs = [table.run(interval=interval) for table in self.tables]
        await asyncio.sleep(2)
        self.tally.seconds.clear()
        began, before = time.monotonic(), self._cpu_seconds()
        await asyncio.sleep(seconds)
        elapsed, after = time.monotonic() - began, self._cpu_seconds()
        waits = list(self.tally.seconds)
        for table in self.tables:
            table.stop()
        assert not self.tally.failures, self.tally.failures[0]
        await asyncio.wait_for(asyncio.gather(*runs), 60)
        server, postgres, driver = (
            (end - start) / len(waits) * 1e6 for start, end in zip(before, after, strict=True)
        )
        cuts = quantiles(waits, n=100)
        return Sample(
            len(waits) / elapsed, server, postgres, driver, cuts[49] * 1e3, cuts[98] * 1e3
        )

    def disconnect(self) -> None:
        for table in self.tables:
            table.close()

    def _cpu_seconds(self) -> tuple[float, float, float]:
        postgres = 0.0
        if self._cluster is not None:
            pid = int((self._cluster.folder / "postmaster.pid").read_text().split()[0])
            for process in psutil.Process(pid).children():
                with suppress(psutil.NoSuchProcess):
                    postgres += _cpu_of(process)
        return _cpu_of(self._process), postgres, time.process_time()


def _cpu_of(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


@asynccontextmanager
async def kaadi(cluster: Cluster) -> AsyncIterator[Rig]:
    launch = [sys.executable, "-m", "benchmarks.speed.launch"]
    async with _rig(Server(cluster.new_database(), command=launch), cluster) as rig:
        yield rig


@asynccontextmanager
async def bare_socket(rooms: int) -> AsyncIterator[Rig]:
    state = average_state("elewenjewe", ROUNDS).decode()
    launch = [sys.executable, "-m", "benchmarks.speed.bare", state]
    async with _rig(Server("", command=launch)) as rig:
        rig.tables = [BareTable(rig.tally) for _ in range(rooms)]
        yield rig


@asynccontextmanager
async def boardgame_io(rooms: int) -> AsyncIterator[Rig]:
    launch = ["node", str(Path(__file__).with_name("boardgame") / "server.js")]
    moves = len(next(iter(scripts_of("elewenjewe", ROUNDS).values())).moves)
    async with _rig(Server("", command=launch, env={"NODE_ENV": "production"})) as rig:
        rig.tables = [BoardgameTable(rig.tally, moves) for _ in range(rooms)]
        yield rig


@asynccontextmanager
async def colyseus(rooms: int) -> AsyncIterator[Rig]:
    launch = ["node", str(Path(__file__).with_name("colyseus") / "server.js")]
    async with _rig(Server("", command=launch, env={"NODE_ENV": "production"})) as rig:

        def reserve_seats() -> list[str]:
            return list(rig.server.http.get("/seats").json())

        rig.tables = [ColyseusTable(rig.tally, reserve_seats) for _ in range(rooms)]
        yield rig


@asynccontextmanager
async def _rig(server: Server, cluster: Cluster | None = None) -> AsyncIterator[Rig]:
    with server:
        rig = Rig(server, cluster)
        yield rig
        rig.disconnect()
