"""Each scenario measures one or more targets, and prints a line for each."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack
from dataclasses import astuple
from random import randrange
from statistics import median, quantiles
from typing import cast

from benchmarks.speed.arrivals import PHONES, time_arrivals
from benchmarks.speed.distance import ROUND_TRIP, time_far_away
from benchmarks.speed.hall import time_seating
from benchmarks.speed.neighbours import time_moves
from benchmarks.speed.rigs import Rig, Sample, bare_socket, boardgame_io, colyseus, kaadi
from benchmarks.speed.scripts import scripts_of
from benchmarks.speed.tables import KaadiTable
from benchmarks.weight import main as measure_weight
from engine.games import GAMES
from tests.harness.party import Party
from tests.harness.postgres import Cluster
from tests.harness.server import Server

_RUNS = 5
_SECONDS = 3


async def throughput(cluster: Cluster) -> None:
    """200 busy rooms on each server, and 2,000 on Kaadi. Runs take turns, to share any noise."""
    async with AsyncExitStack() as stack:
        rigs = {
            "boardgame.io": await stack.enter_async_context(boardgame_io(200)),
            "Colyseus": await stack.enter_async_context(colyseus(200)),
            "bare socket": await stack.enter_async_context(bare_socket(200)),
        }
        for name, game, rooms, compresses in [
            ("Elewenjewe", "elewenjewe", 200, False),
            ("Elewenjewe, compressed", "elewenjewe", 200, True),
            ("Conquer", "conquer", 200, False),
            ("Elewenjewe, 2,000 rooms", "elewenjewe", 2000, False),
        ]:
            rigs[name] = await stack.enter_async_context(kaadi(cluster))
            await rigs[name].seat_players(rooms, game, compresses=compresses)
        for rig in rigs.values():
            await rig.connect()
            await _stagger(rig)
        runs = [[await rig.sample(_SECONDS) for rig in rigs.values()] for _ in range(_RUNS)]

    print("| server | moves/s | range | server µs | Postgres µs | driver µs |")
    medians = []
    for name, samples in zip(rigs, zip(*runs, strict=True), strict=True):
        middle = Sample(*map(median, zip(*map(astuple, samples), strict=True)))
        rates = sorted(sample.moves_per_second for sample in samples)
        medians.append(middle)
        print(
            f"| {name} | {middle.moves_per_second:,.0f} | {rates[0]:,.0f} to {rates[-1]:,.0f} "
            f"| {middle.server:.0f} | {middle.postgres:.0f} | {middle.driver:.0f} |"
        )
    rival, fastest, bare, elewenjewe, compressed, _, many = medians
    for name, sample, least in (("boardgame.io", rival, 2), ("Colyseus", fastest, 0.7)):
        ratio = compressed.moves_per_second / sample.moves_per_second
        _report(f"Compressed moves/s against {name}", f"{ratio:.2f}×", ratio >= least)
    ratio = elewenjewe.server / bare.server
    _report("CPU per move against the bare socket", f"{ratio:.2f}×", ratio <= 1.6)
    ratio = many.server / elewenjewe.server
    _report("CPU per move with ten times the rooms", f"{ratio:.2f}×", ratio <= 1.3)


async def crowd(cluster: Cluster) -> None:
    """10,000 connected players make 500 moves a second."""
    async with kaadi(cluster) as rig:
        await rig.seat_players(2500, "elewenjewe", compresses=True)
        empty = rig.memory_mib
        await rig.connect()
        await _stagger(rig)
        sample = await rig.sample(45, moves_per_second=500)
        per_room = (rig.memory_mib - empty) * 1024 / 2500
    waits = f"p50 {sample.p50_ms:.1f} ms, p99 {sample.p99_ms:.1f} ms"
    _report(f"10,000 players at {sample.moves_per_second:.0f} moves/s", waits, sample.p99_ms < 50)
    _report("CPU per move at that rate", f"{sample.server:.0f} µs", sample.server < 500)
    _report("memory per room", f"{per_room:.0f} KiB", per_room < 200)


async def far_database(cluster: Cluster) -> None:
    """With the database 100 ms away."""
    most = {"starting a match": 0.4, "a move": 2 * ROUND_TRIP, "waking a room": 0.8}

    def report() -> None:
        for step, runs in time_far_away(cluster):
            figures = f"median {median(runs):.2f} s, slowest {max(runs):.2f} s"
            _report(f"{step}, with the database 100 ms away", figures, median(runs) < most[step])

    await asyncio.to_thread(report)


async def weight(_cluster: Cluster) -> None:
    """A browser's data and waits, on a slow line."""
    await asyncio.to_thread(measure_weight)


async def churn(cluster: Cluster) -> None:
    """500 rooms play a one-round match and are left, three times over."""
    moves = min(len(script.moves) for script in scripts_of("elewenjewe", 1).values())
    levels = []
    async with kaadi(cluster) as rig:
        for _ in range(3):
            await rig.seat_players(500, "elewenjewe", rounds=1)
            await rig.connect()
            await rig.play([moves] * 500)
            rig.disconnect()
            while "kaadi_rooms 0.0" not in rig.server.http.get("/metrics").text:  # noqa: ASYNC110
                await asyncio.sleep(0.5)
            levels.append(rig.memory_mib)
    figures = ", ".join(f"{level:.0f}" for level in levels) + " MiB"
    _report("memory after each 500 rooms", figures, levels[2] < 1.05 * levels[1])


async def restart(cluster: Cluster) -> None:
    """From a kill -9 until every seat of 1,000 playing rooms has its state again."""
    async with kaadi(cluster) as rig:
        await rig.seat_players(500, "conquer")
        conquer = rig.tables
        await rig.seat_players(500, "elewenjewe")
        rig.tables = [*rig.tables, *conquer]
        await rig.connect()
        await _stagger(rig)
        began = time.monotonic()
        rig.server.kill()
        rig.disconnect()
        rig.server.start()
        up = time.monotonic() - began
        await rig.connect(at_once=1000)
        back = time.monotonic() - began
        await rig.play([2] * 1000)
    _report(
        "1,000 rooms back after a restart", f"{back:.1f} s, {up:.1f} s of it starting", back < 5
    )


async def waking(cluster: Cluster) -> None:
    """The server's CPU to load 300 rooms 20 moves into their first round, and into their tenth."""
    for game in GAMES:
        costs = []
        for number in (1, 10):
            async with kaadi(cluster) as rig:
                await rig.seat_players(300, game, rounds=10)
                await rig.connect()
                await rig.play([20] * 300)
                tables = cast("list[KaadiTable]", rig.tables)
                await rig.play([each.script.moves_before(number) for each in tables])
                rig.disconnect()
                rig.server.kill()
                rig.server.start()
                before = rig.cpu_seconds
                await rig.connect()
                costs.append((rig.cpu_seconds - before) / 300 * 1e3)
        figures = f"{costs[1]:.1f} against {costs[0]:.1f} ms"
        _report(f"waking {game} in round 10 and round 1", figures, costs[1] <= 1.2 * costs[0])


async def asleep(cluster: Cluster) -> None:
    """Two idle servers side by side: one has 10,000 slow games in its database, and one none."""
    async with kaadi(cluster) as rig:
        for _ in range(20):
            await rig.seat_players(500, "elewenjewe", turn_seconds=24 * 3600)
            await rig.connect()
            await rig.play([2] * 500)
            rig.disconnect()
    assert rig.server.query("SELECT count(wake_at) FROM rooms") == [(10_000,)]
    # Connections that have begun or ended a statement since the servers settled.
    used = """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
        AND pid != pg_backend_pid() AND backend_type = 'client backend'
        AND state_change > now() - interval '60 seconds'"""
    with ExitStack() as stack:
        urls = (rig.server.database_url, cluster.new_database())
        for url in urls:
            # The start that makes the tables needs more memory than any later one.
            with Server(url):
                pass
        rigs = [Rig(stack.enter_context(Server(url))) for url in urls]
        await asyncio.sleep(15)
        before = [each.cpu_seconds for each in rigs]
        await asyncio.sleep(60)
        cpu = [(each.cpu_seconds - start) * 1e3 for each, start in zip(rigs, before, strict=True)]
        memory = [each.memory_mib for each in rigs]
        busy = [each.server.query(used)[0][0] for each in rigs]
    what = "with 10,000 slow games asleep, and with none"
    _report(f"memory {what}", "{:.1f} and {:.1f} MiB".format(*memory), memory[0] < memory[1] + 2)
    _report(f"CPU in a minute {what}", "{:.0f} and {:.0f} ms".format(*cpu), cpu[0] < cpu[1] + 50)
    _report(f"database connections used {what}", "{} and {}".format(*busy), busy == [0, 0])


async def hard_bots(cluster: Cluster) -> None:
    """Two people's moves, while 20 rooms of three hard bots and a person play."""
    for delay in ("1", "0"):
        env, timings = {"KAADI_BOT_DELAY": delay}, {"reading": 1}
        with Server(cluster.new_database(), env=env, timings=timings) as server:
            waits = await asyncio.to_thread(_play_beside_bots, server)
            metrics = dict(
                line.split()[:2] for line in server.http.get("/metrics").text.splitlines()
            )
        p99 = quantiles(waits, n=100)[98] * 1e3
        counts = [float(metrics[f"kaadi_{name}_total"]) for name in ("bot_fallbacks", "moves")]
        figures = (
            f"p99 {p99:.1f} ms; {counts[0]:.0f} fallbacks in {counts[1] - len(waits):.0f} moves"
        )
        _report(f"a move beside 20 rooms of hard bots, KAADI_BOT_DELAY={delay}", figures, p99 < 100)


def _play_beside_bots(server: Server) -> list[float]:
    ends_at = time.monotonic() + 30

    def play(party: Party, pause: float) -> list[float]:
        waits = []
        while time.monotonic() < ends_at:
            if (mover := party.on_turn()) is None:
                party.start()
                continue
            move, began = mover.next_move(), time.monotonic()
            mover.send("move", **move)
            waits.append(time.monotonic() - began)
            party.catch_up()
            time.sleep(pause)
        return waits

    games = [*GAMES] * 10
    parties = [Party(server, game, people=1, bots=["hard"] * 3) for game in games]
    with ThreadPoolExecutor(len(parties)) as threads:
        others = [threads.submit(play, party, 0.2) for party in parties]
        waits = play(Party(server), 0.02)
        for other in others:
            other.result()
    return waits


async def nuisances(cluster: Cluster) -> None:
    """A room's moves, while one client does its worst in each of several ways."""

    def report() -> None:
        for timing in time_moves():
            ratio = timing.median_ms / timing.alone_ms
            figures = f"median {timing.median_ms:.1f} ms ({ratio:.1f}×), p99 {timing.p99_ms:.0f} ms"
            _report(timing.beside, f"{figures}, server CPU {timing.cpu:.0%}", timing.is_met)

    await asyncio.to_thread(report)


async def arrivals(_cluster: Cluster) -> None:
    """New phones arrive at once on SQLite, with rate limits on, until the last is seated."""
    one, many = map(median, await time_arrivals())
    figures = f"{one:.2f} against {many:.2f} s"
    _report(f"{PHONES} phones at one address, and at one each", figures, one <= 1.5 * many)


async def hall(cluster: Cluster) -> None:
    """200 phones at one address, with rate limits on, go to their tables."""
    runs = await time_seating(cluster)
    figures = f"median {median(runs):.1f} s, slowest {max(runs):.1f} s"
    _report("200 phones at their tables, from the organiser's button", figures, max(runs) < 5)


async def _stagger(rig: Rig) -> None:
    """Takes each room to a random point of its match, so that rounds don't all end at once."""
    await rig.play([randrange(1, 190) for _ in rig.tables])


def _report(what: str, figures: str, is_met: bool) -> None:
    print(f"{'met   ' if is_met else 'MISSED'}  {what}: {figures}", flush=True)


SCENARIOS = {
    each.__name__: each
    for each in (
        throughput,
        crowd,
        far_database,
        weight,
        churn,
        restart,
        waking,
        asleep,
        hard_bots,
        nuisances,
        arrivals,
        hall,
    )
}
