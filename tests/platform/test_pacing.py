"""Addresses take turns, and long jobs take places."""

import asyncio
import time
from collections import Counter

import pytest

from app.platform import limits
from app.platform.cpu_time import Slices, metered
from app.platform.database.batching import Batcher
from app.platform.rates.turns import LongJobs, Pacer
from tests.harness.manual_clock import ManualClock
from tests.harness.sql import run

COST = 0.005


async def no_moves(seconds):
    pass


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


def served(addresses, seconds):
    """How many requests each address gets through, if each always has more waiting."""

    async def serve():
        clock, counts = ManualClock(), Counter()
        pacer = Pacer(clock, no_moves)

        async def ask(address):
            while True:
                async with pacer.turn(address, "request"):
                    counts[address] += 1
                    pacer.work.spend(address, COST)

        tasks = [asyncio.create_task(ask(address)) for address in addresses]
        while clock.monotonic() < seconds:
            before = counts.total()
            await settle()
            if counts.total() == before:
                clock.step(seconds)
        for task in tasks:
            task.cancel()
        return counts

    return run(serve())


def test_an_address_gets_its_share_however_many_connections_it_has():
    burst, share = limits.WORK_PER_ADDRESS
    counts = served(["many"] * 50 + ["one"], seconds=5)

    for address in ("many", "one"):
        assert counts[address] * COST == pytest.approx(burst + 5 * share, abs=2 * COST)


def test_a_request_that_waits_lets_the_next_begin_and_holds_up_no_message():
    async def check():
        clock, begun = ManualClock(), []
        pacer = Pacer(clock, no_moves)

        async def wait_for_ever(kind):
            async with pacer.turn("a", kind):
                begun.append(kind)
                await asyncio.Future()

        tasks = [asyncio.create_task(wait_for_ever(kind)) for kind in ["request"] * 3 + ["message"]]
        await settle()
        assert (begun, pacer.waiting("a", "request")) == (["request", "message"], 2)
        while clock.step(0.03):
            await settle()
        assert (begun.count("request"), pacer.waiting("a", "request")) == (2, 1)
        for task in tasks:
            task.cancel()

    run(check())


def test_a_turn_waits_for_the_moves_that_are_being_stored():
    async def order():
        done = []

        async def store(moves):
            await settle()
            done.extend(moves)
            return moves

        writer = Batcher(store)
        writer.submit("move")
        async with Pacer(ManualClock(), lambda _: writer.drain()).turn("a", "request"):
            return [*done, "request"]

    assert run(order()) == ["move", "request"]


def test_one_askers_many_jobs_do_not_wait_ahead_of_anothers():
    async def order():
        jobs, begun = LongJobs(), []

        async def job(player):
            async with jobs.place(player, "one address"):
                begun.append(player)
                await asyncio.sleep(0)

        await asyncio.gather(*map(job, ["many"] * 60 + ["one"]))
        return begun

    assert run(order()).index("one") == 1


def test_work_is_charged_but_waiting_is_not(monkeypatch):
    spent, charges = [0], []
    monkeypatch.setattr(time, "thread_time", lambda: spent[0])

    def work_for(seconds):
        spent[0] += seconds

    async def work():
        work_for(1)
        asyncio.get_running_loop().call_soon(work_for, 100)
        await asyncio.sleep(0)
        work_for(2)
        return "done"

    async def measure():
        return await metered(work(), charges.append)

    assert (run(measure()), charges) == ("done", [1, 2])


def test_a_long_loop_pauses_once_a_slice(monkeypatch):
    seconds, pauses = [0.0], []
    monkeypatch.setattr(time, "perf_counter", lambda: seconds[0])

    async def pause():
        pauses.append(seconds[0])

    async def loop():
        slices = Slices(pause)
        for _ in range(100):
            seconds[0] += 0.0003
            await slices.breathe()

    run(loop())
    assert len(pauses) == 25
