"""Keeps a nuisance from making a phone buzz: only a few reminders may go unanswered."""

from app.platform.clock import Clock
from app.platform.rates.token_bucket import TokenBucket
from app.reminders import limits
from app.reminders.message import Kind, Reminder
from app.reminders.outbox import Addressee

_ADDRESSEES_KEPT = 20_000


class Rations:
    """Each kind has its own, so that idle calls can't crowd out a turn."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._left: dict[Addressee, dict[Kind, _Ration]] = {}

    def take(self, addressee: Addressee, reminder: Reminder) -> bool:
        # Put back at the end, so that it is the longest unused that is forgotten.
        rations = self._left[addressee] = self._left.pop(addressee, {})
        if len(self._left) > _ADDRESSEES_KEPT:
            del self._left[next(iter(self._left))]
        return rations.setdefault(reminder.kind, _Ration(self._clock)).take(reminder.by)

    def refill(self, addressee: Addressee) -> None:
        self._left.pop(addressee, None)


class _Ration:
    __slots__ = ("_bucket", "_clock", "_last_by", "_repeat_at")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._bucket = TokenBucket(*limits.UNANSWERED_REMINDERS, clock)
        self._last_by, self._repeat_at = "", 0.0

    def take(self, by: str) -> bool:
        now = self._clock.monotonic()
        if (by and by == self._last_by and now < self._repeat_at) or not self._bucket.take_one():
            return False
        self._last_by, self._repeat_at = by, now + limits.SAME_REMINDER_SECONDS
        return True
