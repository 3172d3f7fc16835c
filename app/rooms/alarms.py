"""Wakes slow games and tournaments' tables. A node remembers one time, however many sleep."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import exists, func, select, update

from app.ledger.tables import room_members
from app.platform.database import Database
from app.rooms.services import Services
from app.rooms.store.presence import is_connected
from app.rooms.tables import rooms

_HAS_ALARM = rooms.c.wake_at.is_not(None), rooms.c.closed_at.is_(None)
_AT_ONCE = 50
# A room that was taken and has not set its alarm anew by then is taken again.
_SECOND_TRY = timedelta(minutes=1)


class DueRoom(NamedTuple):
    id: int
    code: str
    epoch: int


async def next_alarm(database: Database) -> datetime | None:
    """One step down an index, however many games sleep."""
    earliest = select(func.min(rooms.c.wake_at)).where(*_HAS_ALARM)
    async with database.read() as connection:
        found: datetime | None = await connection.scalar(earliest)
    return found


async def take_due_rooms(
    database: Database, *, due_by: datetime, again_at: datetime, most: int
) -> list[DueRoom]:
    """Puts their alarms off, so that no other node takes them unless this one fails.

    A room that someone is connected to is left to the node that has it. So is one that has just
    been claimed, whose node may not have said yet who is there.
    """
    due = (
        select(*rooms.c[DueRoom._fields])
        .where(*_HAS_ALARM, rooms.c.wake_at <= due_by, rooms.c.epoch_at < due_by)
        .where(~exists().where(room_members.c.room_id == rooms.c.id, is_connected(due_by)))
        .order_by(rooms.c.wake_at)
        .limit(most)
        .with_for_update(of=rooms, key_share=True, skip_locked=True)
    )
    async with database.write() as connection:
        taken = [DueRoom(*row) for row in await connection.execute(due)]
        if taken:
            put_off = update(rooms).values(wake_at=again_at)
            await connection.execute(put_off.where(rooms.c.id.in_([each.id for each in taken])))
    return taken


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
