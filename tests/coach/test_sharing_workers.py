"""Try it again shares the workers with reviews and live play."""

import asyncio
from concurrent.futures import Future
from functools import partial
from random import Random

from app.platform import limits
from app.platform.rates.quota import Asker
from app.rooms.bot_pool import BotPool
from engine.games import GAMES
from engine.past_round import judge
from tests.coach.reviewers import reviewer_with

GAME, MOVE = GAMES["conquer"], {"type": "draw"}


def test_a_retrys_searches_are_charged_to_the_asker_and_their_address():
    class CostlyPool(BotPool):
        async def search_in_turn(self, game, sight, dice):
            return MOVE, limits.RETRY_WORK_PER_PLAYER[0] + 1

    async def run():
        reviewer = reviewer_with(CostlyPool(deadline=60))
        askers = ["ada here", "ada there", "bisi here", "chala here", "chala there"]
        return [await reviewer.search(Asker(*each.split()), GAME, None, None) for each in askers]

    assert asyncio.run(run()) == [MOVE, None, MOVE, None, MOVE]


class HeldWorker:
    """Finishes a job only when the test says."""

    def __init__(self):
        self.jobs = asyncio.Queue()

    def submit(self, function, first, *_):
        job = Future()
        self.jobs.put_nowait(("live" if isinstance(first, str) else first.func.__name__, job))
        return job


def test_retries_take_turns_with_reviews_and_wait_for_live_bots(monkeypatch):
    worker = HeldWorker()
    monkeypatch.setattr("app.rooms.bot_pool.usable_cpus", lambda: 1)
    monkeypatch.setattr("app.rooms.bot_pool.ProcessPoolExecutor", lambda *_, **__: worker)

    async def run():
        pool, order = BotPool(deadline=60), []

        async def retry_twice():
            for _ in range(2):
                await pool.search_in_turn(GAME, None, Random(0))

        asked = asyncio.gather(
            pool.search(GAME, None, Random(0)), retry_twice(), pool.behind_live_play(partial(judge))
        )
        for _ in range(4):
            kind, job = await worker.jobs.get()
            await asyncio.sleep(0)
            assert worker.jobs.empty()
            order.append(kind)
            job.set_result((None, 0))
        await asked
        return order

    assert asyncio.run(run()) == ["live", "_search", "judge", "_search"]
