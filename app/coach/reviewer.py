"""The coach's use of the workers: in turn, behind live play, and charged to whoever asked.

Reviews are worked out a decision at a time, and kept.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from sqlalchemy import JSON, bindparam, select, text

from app.coach.tables import reviews
from app.platform import limits
from app.platform.clock import Clock
from app.platform.database import Database, Unavailable
from app.platform.errors import Refusal, RequestRefused
from app.platform.rates.budgets import Budgets
from app.rooms.bot_pool import BotPool
from engine.coach import FineMove, Mistake
from engine.game import Sight
from engine.games import AnyGame
from engine.past_round import Decision
from engine.types import Json

# Two nodes may finish the same review.
_ADD = text("""
    INSERT INTO reviews (part_id, round, seat, review) VALUES (:part_id, :round, :seat, :review)
    ON CONFLICT DO NOTHING""").bindparams(bindparam("review", type_=JSON))
log = logging.getLogger(__name__)

# For so long, whoever asks for a review that has failed is told so, and it is not begun again.
_FAILED_SECONDS = 5

Gather = Callable[[], Awaitable[tuple[AnyGame, list[Decision]]]]


class ReviewKey(NamedTuple):
    part_id: str
    round: int
    seat: int


async def stored_review(database: Database, key: ReviewKey) -> Json | None:
    wanted = select(reviews.c.review).filter_by(**key._asdict())
    async with database.read() as connection:
        review: Json | None = await connection.scalar(wanted)
    return review


async def store_review(database: Database, key: ReviewKey, review: Json) -> None:
    async with database.write() as connection:
        await connection.execute(_ADD, key._asdict() | {"review": review})


class Asker(NamedTuple):
    # A player's id, or the address of someone who is not signed in.
    id: str
    address: str


class _Allowance:
    """Seconds of the workers' time, for each asker and each address."""

    def __init__(self, by_asker: Budgets, by_address: Budgets) -> None:
        self._by_asker, self._by_address = by_asker, by_address

    def is_spent(self, asker: Asker) -> bool:
        return self._by_asker.is_spent(asker.id) or self._by_address.is_spent(asker.address)

    def spend(self, asker: Asker, seconds: float) -> None:
        self._by_asker.spend(asker.id, seconds)
        self._by_address.spend(asker.address, seconds)


@dataclass(slots=True)
class _Job:
    asker: Asker
    progress: float = 0
    failure: Refusal | None = None


class Reviewer:
    def __init__(self, database: Database, pool: BotPool, clock: Clock, *, limited: bool) -> None:
        self._database, self._pool, self._clock, self._limited = database, pool, clock, limited
        self._jobs: dict[ReviewKey, _Job] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._reviews = _Allowance(
            Budgets(limits.REVIEW_WORK_PER_PLAYER, clock),
            Budgets(limits.REVIEW_WORK_PER_ADDRESS, clock),
        )
        self._retries = _Allowance(
            Budgets(limits.RETRY_WORK_PER_PLAYER, clock),
            Budgets(limits.RETRY_WORK_PER_ADDRESS, clock),
        )

    def progress(self, key: ReviewKey, asker: Asker, gather: Gather) -> float:
        """From 0 to 1. Begins the review, unless it must wait until it is asked for again."""
        if (job := self._jobs.get(key)) is not None:
            if job.failure is not None:
                raise job.failure()
            return job.progress
        if self._limited and self._reviews.is_spent(asker):
            raise Refusal.TOO_MANY_REVIEWS()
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
        if self._limited and self._retries.is_spent(asker):
            return None
        move, seconds = await self._pool.search_in_turn(game, sight, dice)
        self._retries.spend(asker, seconds)
        return move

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
            await store_review(self._database, key, await self._review(job, gather))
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

    async def _review(self, job: _Job, gather: Gather) -> Json:
        game, decisions = await gather()
        review: Json = {"moves": [], "fine": []}
        for done, decision in enumerate(decisions, 1):
            verdict, seconds = await self._pool.judge(game, decision)
            self._reviews.spend(job.asker, seconds)
            job.progress = done / len(decisions)
            match verdict:
                case Mistake(loss, better, why):
                    found = {"loss": round(loss, 2), "better": better, "why": why}
                    review["moves"].append({"number": decision.number, **found})
                case FineMove(gain, why):
                    found = {"gain": round(gain, 2), "why": why}
                    review["fine"].append({"number": decision.number, **found})
        return review
