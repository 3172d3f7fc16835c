"""The last lines of each room's chat."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, text

from app.store.database import Database
from app.store.schema import Moment, chat_lines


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

_LINES = (
    select(chat_lines.c.room_id, *chat_lines.c[ChatLine._fields])
    .where(chat_lines.c.room_id.in_(bindparam("ids", expanding=True)))
    .order_by(chat_lines.c.number)
)


async def chat_of(database: Database, room_id: int) -> list[ChatLine]:
    """Oldest first."""
    return await database.in_a_batch(_chat_of_each, room_id)


async def _chat_of_each(database: Database, room_ids: list[int]) -> list[list[ChatLine]]:
    lines = defaultdict(list)
    async with database.read() as connection:
        for room_id, *line in await connection.execute(_LINES, {"ids": room_ids}):
            lines[room_id].append(ChatLine(*line))
    return [lines[room_id] for room_id in room_ids]
