"""The last lines of each room's chat."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, text

from app.ledger.members import LOCK_PLAYER
from app.platform.database import Database
from app.platform.database.columns import Moment
from app.platform.database.keyed_queries import Lookup
from app.platform.journal.changes import Change, Statement
from app.rooms.tables import chat_lines


class ChatLine(NamedTuple):
    number: int
    player_id: str
    text: str
    code: str | None
    said_at: datetime


# A room may learn late that the speaker has been merged, deleted or banned, so they are looked up.
_ADD_LINE = Statement(
    text("""
    INSERT INTO chat_lines (room_id, number, player_id, text, code, said_at)
    SELECT :room, :number, heir.id, :text, :code, :said_at
    FROM players JOIN players AS heir ON heir.id = coalesce(players.merged_into, players.id)
    WHERE players.id = :player_id AND heir.name IS NOT NULL
        AND heir.banned_at IS NULL""").bindparams(bindparam("said_at", type_=Moment))
)
_DELETE = delete(chat_lines).where(chat_lines.c.room_id == bindparam("room"))
_DROP_OLD_LINES = Statement(_DELETE.where(chat_lines.c.number < bindparam("oldest_kept")))
_FORGET_SPEAKER = Statement(_DELETE.where(chat_lines.c.player_id == bindparam("player")))

_LINES = Lookup(
    select(chat_lines.c.room_id, *chat_lines.c[ChatLine._fields]).order_by(chat_lines.c.number)
)


def add_line(change: Change, line: ChatLine, oldest_kept: int) -> None:
    # Or the line could slip in just behind its speaker's deletion.
    change.add(LOCK_PLAYER, player=line.player_id)
    change.add(_ADD_LINE, room=change.room_id, **line._asdict())
    change.add(_DROP_OLD_LINES, room=change.room_id, oldest_kept=oldest_kept)


def forget_speaker(change: Change, player_id: str) -> None:
    change.add(_FORGET_SPEAKER, room=change.room_id, player=player_id)


async def chat_of(database: Database, room_id: int) -> list[ChatLine]:
    """Oldest first."""
    return [ChatLine(*row) for row in await _LINES.rows(database, room_id)]
