"""Finds the slow games that have something to do, and gives each to one node."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import exists, func, select, update

from app.ledger.tables import room_members
from app.platform.database import Database
from app.rooms.store.presence import is_connected
from app.rooms.tables import rooms

_HAS_ALARM = rooms.c.wake_at.is_not(None), rooms.c.closed_at.is_(None)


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
