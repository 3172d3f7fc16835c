"""Makes rooms, finds them, and reads their current match."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import BindParameter, bindparam, func, insert, select

from app.common.clock import now
from app.common.codes import ROOM_CODE_LENGTH, new_code
from app.common.user_text import search_key
from app.store.database import Database
from app.store.members import ADD_MEMBER
from app.store.schema import handovers, journal, match_players, match_seats, matches, rooms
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


_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_BY_CODE = (
    select(rooms.c.id, rooms.c.code, rooms.c.epoch, rooms.c.lobby, matches.c.status)
    .add_columns(rooms.c.closed_at.is_not(None))
    .outerjoin(matches, matches.c.id == rooms.c.match_id)
    .where(rooms.c.code.in_(_IDS))
)
_MATCHES = select(
    *matches.c["id", "game", "rules", "rules_version", "seed", "status"],
    *matches.c["first_seq", "last_seq", "started_at", "chain_id", "first_dealer"],
    select(func.count())
    .where(handovers.c.match_id == matches.c.id)
    .scalar_subquery()
    .label("handovers"),
).where(matches.c.id.in_(_IDS))
_HOLDERS = (
    select(match_seats.c.match_id, match_seats.c.player_id, match_seats.c.bot)
    .where(match_seats.c.match_id.in_(_IDS))
    .order_by(match_seats.c.seat)
)
_HELD = select(match_players.c.match_id, match_players.c.player_id, match_players.c.seat).where(
    match_players.c.match_id.in_(_IDS)
)
_MOVES = (
    select(matches.c.id, journal.c.seat, journal.c.move, journal.c.stand_in)
    .join(journal, (journal.c.room_id == matches.c.room_id) & (journal.c.seq > matches.c.first_seq))
    .where(matches.c.id.in_(_IDS))
    .order_by(journal.c.seq)
)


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
    return await database.in_a_batch(_rooms_with_codes, code)


async def current_match(database: Database, match_id: str) -> StoredMatch:
    """To be read once its room is claimed, so that no move can still be on its way."""
    return await database.in_a_batch(_current_matches, match_id)


async def _rooms_with_codes(database: Database, codes: list[str]) -> list[RoomRow | None]:
    async with database.read() as connection:
        rows = await connection.execute(_BY_CODE, {"ids": codes})
    found = {row.code: RoomRow(*row) for row in rows}
    return [found.get(code) for code in codes]


async def _current_matches(database: Database, ids: list[str]) -> list[StoredMatch]:
    async with database.read() as connection:
        rows, seats, people, moves = [
            (await connection.execute(statement, {"ids": ids})).all()
            for statement in (_MATCHES, _HOLDERS, _HELD, _MOVES)
        ]
    found = {row.id: StoredMatch(**row._mapping, holders=[], held={}, moves=[]) for row in rows}
    for match_id, player_id, bot in seats:
        found[match_id].holders.append(Holder(player_id, bot))
    for match_id, player_id, seat in people:
        found[match_id].held[player_id] = seat
    for match_id, seat, move, stand_in in moves:
        found[match_id].moves.append((seat, move, stand_in))
    return [found[match_id] for match_id in ids]
