"""The coach's use of the workers: in turn, behind live play, and charged to whoever asked.

Reviews are worked out a decision at a time, and kept.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, NamedTuple

from app.coach.reviews import ReviewKey, review_from, store_review
from app.platform import limits
from app.platform.clock import Clock
from app.platform.database import Database, Unavailable
from app.platform.errors import Refusal, RequestRefused
from app.platform.rates.quota import Asker, Quota
from app.rooms.bot_pool import BotPool
from engine.game import Sight
from engine.games import AnyGame
from engine.past_round import Decision, coach_hint, judge
from engine.types import Json

log = logging.getLogger(__name__)

# For so long, whoever asks for a review that has failed is told so, and it is not begun again.
_FAILED_SECONDS = 5


class Subject(NamedTuple):
    game: AnyGame
    decisions: list[Decision]
    # Who made them all, if one person did.
    player_id: str | None


Gather = Callable[[], Awaitable[Subject]]


@dataclass(slots=True)
class _Job:
    asker: Asker
    progress: float = 0
    failure: Refusal | None = None


class Reviewer:
    def __init__(
        self, database: Database, pool: BotPool, clock: Clock, reviews: Quota, retries: Quota
    ) -> None:
        self._database, self._pool, self._clock = database, pool, clock
        self._jobs: dict[ReviewKey, _Job] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._reviews, self._retries = reviews, retries

    def progress(self, key: ReviewKey, asker: Asker, gather: Gather) -> float:
        """From 0 to 1. Begins the review, unless it must wait until it is asked for again."""
        if (job := self._jobs.get(key)) is not None:
            if job.failure is not None:
                raise job.failure()
            return job.progress
        self._reviews.require(asker, Refusal.TOO_MANY_REVIEWS)
        if self._has_place(asker):
            job = self._jobs[key] = _Job(asker)
            task = asyncio.create_task(self._run(key, job, gather))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return 0

    async def search(
        self, asker: Asker, game: AnyGame, sight: Sight[Any], dice: Random
    ) -> Json | None:
        """A hard bot's move in Try it again, or None if the asker has had their share for now."""
        if self._retries.is_spent(asker):
            return None
        move, seconds = await self._pool.search_in_turn(game, sight, dice)
        self._retries.spend(asker, seconds)
        return move

    async def hint(
        self, asker: Asker, game: AnyGame, hinted: Decision, real: Json | None
    ) -> Json | None:
        """The coach's move in Try it again, or None if it has none better than the usual hint's."""
        self._reviews.require(asker, Refusal.TOO_MANY_REVIEWS)
        work = partial(coach_hint, game.id, game.version, hinted, real)
        return await self._reviews.run(asker, work)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _has_place(self, asker: Asker) -> bool:
        askers = [job.asker for job in self._jobs.values()]
        return (
            len(askers) < limits.REVIEWS_PER_NODE
            and sum(each.address == asker.address for each in askers) < limits.REVIEWS_PER_ADDRESS
            and all(each.id != asker.id for each in askers)
        )

    async def _run(self, key: ReviewKey, job: _Job, gather: Gather) -> None:
        try:
            await self._review(key, job, gather)
        except RequestRefused as refused:
            job.failure = refused.refusal
        except Unavailable:
            job.failure = Refusal.UNAVAILABLE
        except Exception:
            log.exception("A review failed.")
            job.failure = Refusal.INTERNAL_ERROR
        if job.failure is None:
            del self._jobs[key]
        else:
            self._clock.call_later(_FAILED_SECONDS, lambda: self._jobs.__delitem__(key))

    async def _review(self, key: ReviewKey, job: _Job, gather: Gather) -> None:
        (game, decisions, player_id), verdicts = await gather(), {}
        for decision in decisions:
            work = partial(judge, game.id, game.version, decision)
            verdicts[decision.number] = await self._reviews.run(job.asker, work)
            job.progress = len(verdicts) / len(decisions)
        await store_review(self._database, key, player_id, review_from(verdicts))
