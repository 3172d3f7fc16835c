"""Makes, finds and closes rooms, and reads their latest moves."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

from sqlalchemy import bindparam, exists, func, insert, literal_column, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.members import ADD_MEMBER
from app.ledger.tables import matches, parts, rounds
from app.platform.codes import ROOM_CODE_LENGTH, new_code
from app.platform.database import Database
from app.platform.database.keyed_queries import Lookup
from app.platform.journal.changes import Change, Statement
from app.platform.user_text import search_key
from app.rooms.tables import journal, rooms
from engine.types import Json

# (seat, the move as JSON, whether a stand-in made it)
StoredMove: TypeAlias = tuple[int, str, bool]


class RoomRow(NamedTuple):
    id: int
    code: str
    epoch: int
    lobby: Json
    is_playing: bool
    is_closed: bool


# Joins a room to the part that it is playing, if any.
IN_PLAY = (parts.c.match_id == rooms.c.match_id) & parts.c.last_seq.is_(None)
_BY_CODE = Lookup(
    select(rooms.c.code.label("key"), *rooms.c["id", "code", "epoch", "lobby"])
    .add_columns(parts.c.id.is_not(None), rooms.c.closed_at.is_not(None))
    .outerjoin(parts, IN_PLAY)
)
_later = parts.alias()
_BEFORE_LAST_ROUND = (
    select(rounds.c.last_seq)
    .where(rounds.c.match_id == parts.c.match_id, rounds.c.part_id == parts.c.id)
    .order_by(rounds.c.round.desc())
    .limit(literal_column("1"))
    .offset(literal_column("1"))
    .scalar_subquery()
)
_MOVES = Lookup(
    select(parts.c.match_id, *journal.c["seat", "move", "stand_in"])
    .join_from(parts, journal, journal.c.room_id == parts.c.room_id)
    .where(journal.c.seq > func.coalesce(_BEFORE_LAST_ROUND, parts.c.first_seq))
    .where(
        ~exists().where(
            _later.c.match_id == parts.c.match_id, _later.c.first_seq > parts.c.first_seq
        )
    )
    .order_by(journal.c.seq)
)
_SET_LOBBY = Statement(update(rooms).where(rooms.c.id == bindparam("room")))
# A load sets both times, so a table whose epoch is the later is in no node's memory.
_CLEAR_TABLES = Statement(
    update(rooms)
    .where(rooms.c.parent_id == bindparam("room"), rooms.c.active_at >= rooms.c.epoch_at)
    .values(epoch=rooms.c.epoch + literal_column("1"))
)


def lobby_columns(lobby: Json) -> Json:
    """A lobby, with copies of what rooms are searched by: its name, and when it is to wake."""
    name, wake_at = lobby["settings"]["name"], lobby["clock"]["wake_at"]
    return {
        "lobby": lobby,
        "name": name,
        "name_key": name and search_key(name),
        "wake_at": wake_at and datetime.fromisoformat(wake_at),
    }


def set_lobby(change: Change, lobby: Json, match_id: str | None, at: datetime) -> None:
    columns = lobby_columns(lobby)
    change.add(_SET_LOBBY, room=change.room_id, match_id=match_id, active_at=at, **columns)


def clear_tables(change: Change, at: datetime) -> None:
    """Everyone at the room's tournament tables connects again, and so meets its door anew."""
    change.add(_CLEAR_TABLES, room=change.room_id, epoch_at=at)


async def create_room(database: Database, lobby: Json) -> str:
    code, at = new_code(ROOM_CODE_LENGTH), database.now()
    times = {"epoch_at": at, "created_at": at, "active_at": at}
    row = {"code": code, "epoch": 0, **lobby_columns(lobby), **times}
    async with database.write() as connection:
        room_id = await connection.scalar(insert(rooms).returning(rooms.c.id), row)
        maker = {"room": room_id, "player": lobby["roles"]["host"], "colour": 0, "at": at}
        await connection.execute(ADD_MEMBER.sql, maker)
    return code


async def room_with_code(database: Database, code: str) -> RoomRow | None:
    return next((RoomRow(*row) for row in await _BY_CODE.rows(database, code)), None)


async def latest_moves(database: Database, match_id: str | None) -> list[StoredMove]:
    """Those of a match's last part, from the start of its last finished round."""
    return [(seat, move, by) for seat, move, by in await _MOVES.rows(database, match_id)]


async def set_closed(database: Database, room_id: int, is_closed: bool) -> None:
    """The new epoch stops the room's node from writing, and its next poll drops the room.

    Its tournament tables close and open with it.
    """
    at = database.now()
    changes = {"closed_at": at if is_closed else None, "epoch": rooms.c.epoch + 1, "epoch_at": at}
    these = (rooms.c.id == room_id) | (rooms.c.parent_id == room_id)
    async with database.write() as connection:
        # A slow game must not play itself out behind a closed door.
        changed = update(rooms).where(these).values(**changes, wake_at=None)
        rows = (await connection.execute(changed.returning(*rooms.c["id", "lobby"]))).all()
        for id, lobby in () if is_closed else rows:
            if wake_at := lobby_columns(lobby)["wake_at"]:
                await connection.execute(update(rooms).filter_by(id=id).values(wake_at=wake_at))


async def break_off_matches(
    connection: AsyncConnection, ids: Sequence[int], at: datetime, *, keeps_results: bool = False
) -> int:
    """Abandons these rooms' matches from outside, and gives how many there were.

    With `keeps_results`, one that has a round is finished instead.
    """
    # A node that has one of them in memory must not play on.
    these = rooms.c.id.in_(ids)
    await connection.execute(
        update(rooms).where(these).values(epoch=rooms.c.epoch + 1, epoch_at=at)
    )
    theirs = select(rooms.c.match_id).where(these)
    last_move = select(func.max(journal.c.seq)).where(
        journal.c.room_id == parts.c.room_id, journal.c.seq > parts.c.first_seq
    )
    last_seq = func.coalesce(last_move.scalar_subquery(), parts.c.first_seq) + 1
    in_play = update(parts).where(parts.c.match_id.in_(theirs), parts.c.last_seq.is_(None))
    await connection.execute(in_play.values(ended_at=at, last_seq=last_seq))
    end = update(matches).where(matches.c.id.in_(theirs), matches.c.status == "playing")
    if keeps_results:
        scored = end.where(exists().where(rounds.c.match_id == matches.c.id))
        await connection.execute(scored.values(status="finished", ended_at=at, stale=True))
    return (await connection.execute(end.values(status="abandoned", ended_at=at))).rowcount
