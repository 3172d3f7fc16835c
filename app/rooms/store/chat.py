"""The last lines of each room's chat."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, text

from app.platform.database import Database
from app.platform.database.columns import Moment
from app.platform.database.keyed_queries import Lookup
from app.rooms.tables import chat_lines


class ChatLine(NamedTuple):
    number: int
    player_id: str
    text: str
    code: str | None
    key: str | None
    said_at: datetime


# A room may learn late that the speaker has been merged, deleted or banned, so they are looked up.
ADD_LINE = text("""
    INSERT INTO chat_lines (room_id, number, player_id, text, code, "key", said_at)
    SELECT :room, :number, heir.id, :text, :code, :key, :said_at
    FROM players JOIN players AS heir ON heir.id = coalesce(players.merged_into, players.id)
    WHERE players.id = :player_id AND heir.name IS NOT NULL
        AND heir.banned_at IS NULL""").bindparams(bindparam("said_at", type_=Moment))
_DELETE = delete(chat_lines).where(chat_lines.c.room_id == bindparam("room"))
DROP_OLD_LINES = _DELETE.where(chat_lines.c.number < bindparam("oldest_kept"))
FORGET_SPEAKER = _DELETE.where(chat_lines.c.player_id == bindparam("player"))

_LINES = Lookup(
    select(chat_lines.c.room_id, *chat_lines.c[ChatLine._fields]).order_by(chat_lines.c.number)
)


async def chat_of(database: Database, room_id: int) -> list[ChatLine]:
    """Oldest first."""
    return [ChatLine(*row) for row in await _LINES.rows(database, room_id)]
