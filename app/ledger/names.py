"""Mends a room's names with no device."""

from datetime import datetime

from sqlalchemy import and_, bindparam, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players
from app.ledger.summaries import COPY_NAME
from app.ledger.tables import rounds, scores, tally_entries
from app.platform.journal.changes import Change, Statement
from app.platform.user_text import search_key

_SET_NAME = Statement(
    update(players).filter_by(id=bindparam("player")).values(revision=players.c.revision + 1)
)
_TELL_FRIENDS = Statement(COPY_NAME)


def set_name(
    change: Change, player_id: str, name: str | None, named_at: datetime | None, at: datetime
) -> None:
    """With no name, they are as a player who deleted themselves."""
    names = {"name": name, "name_key": name and search_key(name)}
    change.add(_SET_NAME, player=player_id, **names, named_at=named_at, changed_at=at)
    change.add(_TELL_FRIENDS, player=player_id)


async def has_points(connection: AsyncConnection, room_id: int, player_id: str) -> bool:
    """Whether they are in a round or an adjustment that is not struck out."""
    played = select(rounds).filter_by(room_id=room_id, struck=False)
    played = played.join(
        scores, and_(scores.c.match_id == rounds.c.match_id, scores.c.round == rounds.c.round)
    ).filter_by(participant=player_id)
    adjusted = select(tally_entries).filter_by(
        room_id=room_id, kind="adjustment", player_id=player_id, struck_by=None
    )
    return bool(await connection.scalar(select(or_(played.exists(), adjusted.exists()))))
