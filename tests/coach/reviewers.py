"""A reviewer with no database, under the real rates, on a clock that stands still."""

from functools import partial

from app.coach.reviewer import Reviewer
from app.platform import limits
from app.platform.rates.quota import Quota
from tests.harness.manual_clock import ManualClock


def reviewer_with(pool):
    clock = ManualClock()
    quota = partial(Quota, pool.behind_live_play, clock, limited=True)
    reviews = quota(limits.PRACTICE_WORK_PER_PLAYER, limits.PRACTICE_WORK_PER_ADDRESS)
    retries = quota(limits.RETRY_WORK_PER_PLAYER, limits.RETRY_WORK_PER_ADDRESS)
    return Reviewer(None, pool, clock, reviews, retries)
