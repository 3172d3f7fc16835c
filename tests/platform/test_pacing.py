"""Addresses take turns, and long jobs take places."""

import asyncio
import time
from collections import Counter

import pytest

from app.platform import limits
from app.platform.cpu_time import Slices, metered
from app.platform.errors import RequestRefused
from app.platform.rates.turns import LongJobs, Pacer
from tests.harness.manual_clock import ManualClock
from tests.harness.sql import run

COST = 0.005


def served(addresses, seconds):
    """How many requests each address gets through, if each always has more waiting."""

    async def serve():
        clock, counts = ManualClock(), Counter()
        pacer = Pacer(clock)
        turns = [pacer.ask(address) for address in addresses]
        while clock.monotonic() < seconds:
            if turn := next((each for each in turns if each.begun.done()), None):
                counts[turn.address] += 1
                pacer.charge(turn.address, COST)
                pacer.end(turn)
                turns.remove(turn)
                turns.append(pacer.ask(turn.address))
            else:
                clock.step(seconds)
        return counts

    return run(serve())


def test_an_address_gets_its_share_however_many_connections_it_has():
    burst, share = limits.HTTP_WORK_PER_ADDRESS
    counts = served(["many"] * 50 + ["one"], seconds=5)

    for address in ("many", "one"):
        assert counts[address] * COST == pytest.approx(burst + 5 * share, rel=0.02)


def test_a_burst_is_spread_out():
    burst, share = limits.PEAK_WORK_PER_ADDRESS
    [count] = served(["many"] * 50, seconds=0.2).values()
    assert count * COST == pytest.approx(burst + 0.2 * share, abs=COST)


def test_many_addresses_share_the_nodes_time_evenly():
    burst, share = limits.HTTP_WORK_PER_NODE
    counts = served([str(number) for number in range(20)] + ["0"] * 30, seconds=5)

    assert counts.total() * COST == pytest.approx(burst + 5 * share, rel=0.02)
    assert max(counts.values()) <= 1.1 * min(counts.values())


def test_a_request_that_waits_for_the_database_lets_the_next_begin_and_the_queue_is_bounded():
    async def check():
        clock = ManualClock()
        pacer = Pacer(clock)
        _, second, *_ = [pacer.ask("a") for _ in range(limits.WAITING_REQUESTS_PER_ADDRESS + 1)]
        with pytest.raises(RequestRefused):
            pacer.ask("a")
        assert not second.begun.done()
        while clock.step(0.03):
            pass
        assert second.begun.done()

    run(check())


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
