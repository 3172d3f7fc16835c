"""When each member was last in a room: the one record from which every absence is worked out."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, select, tuple_, update

from app.ledger.members import ONE_MEMBER
from app.ledger.tables import room_members
from app.platform.database import Database
from app.platform.database.keyed_queries import Lookup
from app.platform.journal.changes import Statement

# A node says this often that its people are still connected, and is believed for a little longer.
RENEW_EVERY = timedelta(seconds=30)
_BELIEVED_FOR = 2.5 * RENEW_EVERY
_ROOMS_AT_ONCE = 200


class Seen(NamedTuple):
    seen_at: datetime
    connected: bool = False
    missed_turns: int = 0

    def left_at(self, now: datetime, started_at: datetime) -> datetime:
        """Whoever was connected when a server stopped had no way back until this one began."""
        if not self.connected:
            return self.seen_at
        return min(now, max(self.seen_at + RENEW_EVERY, started_at))


SET_SEEN = Statement(ONE_MEMBER)
_SEEN = Lookup(select(*room_members.c["room_id", "player_id"], *room_members.c[Seen._fields]))


async def seen_in(database: Database, room_id: int) -> dict[str, Seen]:
    return {player_id: Seen(*row) for player_id, *row in await _SEEN.rows(database, room_id)}


def is_connected(now: datetime) -> ColumnElement[bool]:
    """Of a row of `room_members`, on any node."""
    return room_members.c.connected & (room_members.c.seen_at > now - _BELIEVED_FOR)


async def renew(database: Database, room_ids: Collection[int]) -> None:
    """A row that is locked is being written anyway, and no room's commit must wait for that."""
    key, ids = room_members.c["room_id", "player_id"], list(room_ids)
    for first in range(0, len(ids), _ROOMS_AT_ONCE):
        here = select(*key).where(room_members.c.room_id.in_(ids[first : first + _ROOMS_AT_ONCE]))
        here = here.where(room_members.c.connected).with_for_update(skip_locked=True)
        renewal = update(room_members).where(tuple_(*key).in_(here.correlate(None)))
        async with database.write() as connection:
            await connection.execute(renewal.values(seen_at=database.now()))
