"""Abandons matches that nobody has come back to. Their finished rounds stay."""

from datetime import datetime

from sqlalchemy import func, select, update

from app.ledger.tables import matches, parts
from app.platform.database import Database
from app.rooms.tables import journal, rooms

_AT_ONCE = 200


async def abandon_idle_matches(database: Database, idle_since: datetime) -> int:
    """Safe on several nodes at once. Returns how many this call abandoned."""
    idle = (
        select(rooms.c.id)
        .join(matches, matches.c.room_id == rooms.c.id)
        .where(matches.c.status == "playing", rooms.c.active_at < idle_since)
        # A slow game whose clock runs goes on by itself, even after a long time switched off.
        .where(rooms.c.wake_at.is_(None))
        .order_by(rooms.c.id)
        .limit(_AT_ONCE)
        .with_for_update(of=rooms, key_share=True, skip_locked=True)
    )
    now, playing = database.now(), matches.c.status == "playing"
    room = select(matches.c.room_id).where(matches.c.id == parts.c.match_id).correlate(parts)
    last_move = select(func.max(journal.c.seq)).where(
        journal.c.room_id == room.scalar_subquery(), journal.c.seq > parts.c.first_seq
    )
    last_seq = func.coalesce(last_move.scalar_subquery(), parts.c.first_seq) + 1
    end_part = (
        update(parts).where(parts.c.last_seq.is_(None)).values(ended_at=now, last_seq=last_seq)
    )
    abandon = update(matches).values(status="abandoned", ended_at=now)
    abandoned = 0
    while True:
        async with database.write() as connection:
            ids = (await connection.scalars(idle)).all()
            if not ids:
                return abandoned
            # A node that has one of them in memory must not play on.
            await connection.execute(
                update(rooms)
                .where(rooms.c.id.in_(ids))
                .values(epoch=rooms.c.epoch + 1, epoch_at=database.now())
            )
            theirs = matches.c.room_id.in_(ids), playing
            await connection.execute(
                end_part.where(parts.c.match_id.in_(select(matches.c.id).where(*theirs)))
            )
            ended = await connection.execute(abandon.where(*theirs))
        abandoned += ended.rowcount
