"""Takes a room's reminders, and has them sent to the devices of those who want them."""

from app.platform import limits
from app.platform.clock import Clock
from app.platform.database import Database
from app.platform.push_origins import PushOrigins
from app.platform.rates.budgets import Budgets
from app.reminders.message import Kind, Reminder, Wording, compose
from app.reminders.outbox import Addressee, Outbox, Tasks
from app.reminders.subscriptions import choices_of, subscriptions_of
from app.reminders.transport import Transport

_ADDRESSEES_KEPT = 20_000


class Reminders:
    """One for each node. Nothing that a room calls here waits or raises."""

    def __init__(
        self,
        clock: Clock,
        database: Database,
        transport: Transport,
        origins: PushOrigins,
        wording: Wording,
    ) -> None:
        self._clock = clock
        self._database = database
        self._origins = origins
        self._wording = wording
        self._tasks = Tasks()
        self._rations = Rations(clock)
        self._outbox = Outbox(clock, database, transport, self._tasks)

    def send(self, player_id: str, reminder: Reminder) -> None:
        if self._origins:
            expires_at = self._clock.monotonic() + reminder.seconds
            self._tasks.start(self._address(player_id, reminder, expires_at))

    def withdraw(self, room_id: int, player_id: str) -> None:
        """What has not been sent yet is no longer true."""
        self._outbox.withdraw((room_id, player_id))

    def mark_seen(self, room_id: int, player_id: str) -> None:
        """They are looking at the room, which answers all of its reminders."""
        self.withdraw(room_id, player_id)
        self._rations.refill((room_id, player_id))

    async def close(self, grace: float = 0) -> None:
        await self._tasks.stop(grace)

    async def _address(self, player_id: str, reminder: Reminder, expires_at: float) -> None:
        database, addressee = self._database, (reminder.room_id, player_id)
        stored = await subscriptions_of(database, player_id)
        # The origins may have been changed since a subscription was stored.
        devices = [each for each in stored if self._origins.allow(each.endpoint)]
        if not devices:
            return
        if not reminder.is_among(await choices_of(database, player_id, reminder.room_id)):
            return
        if reminder.is_rationed and not self._rations.take(addressee, reminder):
            return
        for device in devices:
            self._outbox.put(addressee, compose(reminder, device, self._wording, expires_at))


class Rations:
    """Only a few reminders may go unanswered: of each kind, so calls can't crowd out a turn."""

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
    __slots__ = ("_budget", "_clock", "_last_by", "_repeat_at")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._budget = Budgets(limits.UNANSWERED_REMINDERS, clock)
        self._last_by, self._repeat_at = "", 0.0

    def take(self, by: str) -> bool:
        now = self._clock.monotonic()
        if (by and by == self._last_by and now < self._repeat_at) or not self._budget.take(None):
            return False
        self._last_by, self._repeat_at = by, now + limits.SAME_REMINDER_SECONDS
        return True
