"""Makes rooms, finds them, and reads their current match."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import func, insert, select

from app.ledger.members import ADD_MEMBER
from app.ledger.tables import handovers, match_players, match_seats, matches
from app.platform.clock import now
from app.platform.codes import ROOM_CODE_LENGTH, new_code
from app.platform.database import Database
from app.platform.database.keyed_queries import Lookup
from app.platform.user_text import search_key
from app.rooms.tables import journal, rooms
from engine.game import Level
from engine.types import Json

Status: TypeAlias = Literal["playing", "finished", "abandoned"]


class Holder(NamedTuple):
    """Who plays a seat: a person or a bot."""

    player_id: str | None = None
    bot: Level | None = None


class RoomRow(NamedTuple):
    id: int
    code: str
    epoch: int
    lobby: Json
    # Of the current or last match.
    status: Status | None
    is_closed: bool


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: str
    game: str
    rules: Json
    rules_version: int
    seed: bytes
    status: Status
    first_seq: int
    last_seq: int | None
    started_at: datetime
    holders: list[Holder]
    # The seat of everyone who has held one.
    held: dict[str, int]
    handovers: int
    # (seat, the move as JSON, whether a stand-in made it)
    moves: list[tuple[int, str, bool]]
    # The first match of the evening that this one goes on with. None for that first match.
    chain_id: str | None = None
    # None if the seed chose.
    first_dealer: int | None = None


_BY_CODE = Lookup(
    select(
        rooms.c.code.label("key"),
        rooms.c.id,
        rooms.c.code,
        rooms.c.epoch,
        rooms.c.lobby,
        matches.c.status,
    )
    .add_columns(rooms.c.closed_at.is_not(None))
    .outerjoin(matches, matches.c.id == rooms.c.match_id)
)
_MATCH_FIELDS = (
    *("game", "rules", "rules_version", "seed", "status", "first_seq", "last_seq", "started_at"),
    *("chain_id", "first_dealer"),
)
_HANDOVERS = select(func.count()).where(handovers.c.match_id == matches.c.id).scalar_subquery()
_PARTS_OF_A_MATCH = [
    Lookup(select(matches.c.id, _HANDOVERS, *matches.c[_MATCH_FIELDS])),
    Lookup(select(*match_seats.c["match_id", "player_id", "bot"]).order_by(match_seats.c.seat)),
    Lookup(select(*match_players.c["match_id", "player_id", "seat"])),
    Lookup(
        select(matches.c.id, *journal.c["seat", "move", "stand_in"])
        .join_from(matches, journal, journal.c.room_id == matches.c.room_id)
        .where(journal.c.seq > matches.c.first_seq)
        .order_by(journal.c.seq)
    ),
]


def lobby_columns(lobby: Json) -> Json:
    """A lobby, with copies of what rooms are searched by: its name, and when it is to wake."""
    name, wake_at = lobby.get("name"), lobby.get("wake_at")
    return {
        "lobby": lobby,
        "name": name,
        "name_key": name and search_key(name),
        "wake_at": wake_at and datetime.fromisoformat(wake_at),
    }


async def create_room(database: Database, lobby: Json) -> str:
    code, at = new_code(ROOM_CODE_LENGTH), now()
    times = {"epoch_at": at, "created_at": at, "active_at": at}
    row = {"code": code, "epoch": 0, **lobby_columns(lobby), **times}
    async with database.write() as connection:
        room_id = await connection.scalar(insert(rooms).returning(rooms.c.id), row)
        maker = {"room": room_id, "player": lobby["host"], "colour": 0, "at": at}
        await connection.execute(ADD_MEMBER, maker)
    return code


async def room_with_code(database: Database, code: str) -> RoomRow | None:
    return next((RoomRow(*row) for row in await _BY_CODE.rows(database, code)), None)


async def current_match(database: Database, match_id: str) -> StoredMatch:
    """To be read once its room is claimed, so that no move can still be on its way."""
    parts = (lookup.rows(database, match_id) for lookup in _PARTS_OF_A_MATCH)
    found, seats, people, moves = await asyncio.gather(*parts)
    handovers, *fields = found[0]
    return StoredMatch(
        id=match_id,
        **dict(zip(_MATCH_FIELDS, fields, strict=True)),
        holders=[Holder(*row) for row in seats],
        held={row[0]: row[1] for row in people},
        handovers=handovers,
        moves=[(seat, move, stand_in) for seat, move, stand_in in moves],
    )
