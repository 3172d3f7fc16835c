"""Times a room's moves on SQLite, with the limits on, beside each nuisance in turn."""

import asyncio
import multiprocessing
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from multiprocessing.synchronize import Event
from statistics import median, quantiles
from typing import NamedTuple

import psutil

from benchmarks.speed.long_histories import Histories, store_histories
from benchmarks.speed.nuisances import NUISANCES, Nuisance
from tests.harness.party import Party
from tests.harness.server import Server

# The room plays alone just before each nuisance, since the speed of a machine drifts.
_ALONE_SECONDS, _SECONDS = 2, 8
_START_SECONDS = 30


class Timing(NamedTuple):
    beside: str
    alone_ms: float
    median_ms: float
    p99_ms: float
    # The share of one core that the server took.
    cpu: float
    is_met: bool


def time_moves(
    nuisances: Iterable[Callable[[Nuisance], Awaitable[None]]] = NUISANCES,
) -> Iterator[Timing]:
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/kaadi.sqlite3"
        histories = asyncio.run(store_histories(url))
        assert histories.moves >= 16_000, histories.moves
        with Server(url, env={"KAADI_RATE_LIMITS": "on"}, timings={"empty_room": 0.1}) as server:
            party = Party(server, people=4, rules={"rounds": 10}, turn_seconds=None)
            assert server.process is not None
            usage = psutil.Process(server.process.pid)
            for number, nuisance in enumerate(nuisances):
                # In a process of its own, so that it does not hold up the players' client.
                context, address = multiprocessing.get_context("spawn"), f"192.0.2.{number}"
                started = context.Event()
                given = (nuisance, server.port, address, histories, started)
                process = context.Process(target=_run, args=given, daemon=True)
                # What retries compete for is the bots' workers.
                times_bot = nuisance is Nuisance.retries
                play = partial(_wait_for_bot, server) if times_bot else partial(_play, party)
                alone = median(play(_SECONDS if times_bot else _ALONE_SECONDS))
                process.start()
                assert started.wait(_START_SECONDS)
                usage.cpu_percent()
                waits, cpu = play(_SECONDS), usage.cpu_percent() / 100
                is_alive = process.is_alive()
                process.kill()
                process.join()
                assert is_alive, f"{nuisance.__name__} stopped early."
                p99 = quantiles(waits, n=100, method="inclusive")[98]
                ratio = median(waits) / alone
                # A bot's own thinking can take longer than a move may.
                is_met = ratio <= 1.5 if times_bot else ratio <= 3 and p99 < 100
                yield Timing(str(nuisance.__doc__), alone, median(waits), p99, cpu, is_met)


def _run(
    nuisance: Callable[[Nuisance], Awaitable[None]],
    port: int,
    address: str,
    histories: Histories,
    started: Event,
) -> None:
    async def briefly() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(nuisance(Nuisance(port, address, histories)), 2 * _SECONDS)

    started.set()
    asyncio.run(briefly())


def _play(party: Party, seconds: float) -> list[float]:
    """How many milliseconds each move took to be acknowledged."""
    waits, ends_at = [], time.monotonic() + seconds
    while time.monotonic() < ends_at:
        if (mover := party.on_turn()) is None:
            party.start()
            continue
        move, began = mover.next_move(), time.monotonic()
        mover.do("move", **move)
        waits.append(1000 * (time.monotonic() - began))
        while party.host.state["seq"] < mover.state["seq"]:
            party.host.receive()
        time.sleep(0.02)
    return waits


def _wait_for_bot(server: Server, seconds: float) -> list[float]:
    """How many milliseconds a hard bot took over each of its turns."""
    party = Party(server, people=1, bots=["hard"], rules={"rounds": 10}, turn_seconds=None)
    # The first turns start the workers.
    party.play_until(lambda view: view["hand_counts"][1] == 2)
    waits, ends_at = [], time.monotonic() + seconds
    while time.monotonic() < ends_at and (mover := party.on_turn()) is not None:
        mover.do("move", **mover.next_move())
        began = time.monotonic()
        if mover.view["waiting_on"] == [1]:
            party.on_turn()
            waits.append(1000 * (time.monotonic() - began))
        time.sleep(0.1)
    party.host.send("end_match")
    party.close()
    return waits
