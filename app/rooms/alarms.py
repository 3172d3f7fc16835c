"""Wakes slow games that are out of memory. A node remembers one time, however many sleep."""

from collections.abc import Callable
from datetime import datetime, timedelta

from app.rooms.services import Services
from app.rooms.store.alarms import DueRoom, next_alarm, take_due_rooms

_AT_ONCE = 50
# A room that was taken and has not set its alarm anew by then is taken again.
_SECOND_TRY = timedelta(minutes=1)


class Alarms:
    def __init__(self, services: Services, wake: Callable[[DueRoom], None]) -> None:
        self._services = services
        self._wake = wake
        # A room that is in memory on any node acts first, and so has moved its alarm by then.
        self._grace = timedelta(seconds=services.timings.alarm_grace)
        self.look_at = services.clock.now()

    def expect(self, alarm: datetime) -> None:
        self.look_at = min(self.look_at, alarm + self._grace)

    async def ring(self, space: int) -> None:
        """Wakes up to `space` rooms. Unless an alarm is due, the database is left alone.

        It is also asked as often as the sweep asks it, for alarms set by a node that has gone.
        """
        database, now = self._services.database, self._services.clock.now()
        if now < self.look_at:
            return
        self.look_at = now + timedelta(seconds=self._services.timings.sweep_interval)
        try:
            alarm, due_by = await next_alarm(database), now - self._grace
            if alarm is not None and alarm <= due_by:
                most = min(space, _AT_ONCE)
                due = await take_due_rooms(
                    database, due_by=due_by, again_at=now + _SECOND_TRY, most=most
                )
                for room in due:
                    self._wake(room)
                # With none taken, what is due is another node's to do, which takes a moment.
                alarm = due_by if due else now
        except Exception:
            self.look_at = now
            raise
        if alarm is not None:
            self.expect(alarm)
