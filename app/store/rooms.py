"""Makes rooms, finds them, and takes them over."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

import orjson
from sqlalchemy import bindparam, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.codes import ROOM_CODE_LENGTH, new_code
from app.store.database import Database
from app.store.tables import handovers, journal, match_players, match_seats, matches, now, rooms
from engine.game import Level
from engine.phrases import Json

Status: TypeAlias = Literal["playing", "finished", "abandoned"]


class RoomLost(Exception):
    """Someone else has raised the room's epoch, so this node may no longer write to it."""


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
    # (seat, move)
    moves: list[tuple[int, Json]]


class StoredRoom(NamedTuple):
    epoch: int
    lobby: Json
    match: StoredMatch | None


_BY_CODE = (
    select(rooms.c.id, rooms.c.code, rooms.c.epoch, rooms.c.lobby, matches.c.status)
    .outerjoin(matches, matches.c.id == rooms.c.match_id)
    .where(rooms.c.code == bindparam("code"))
)
_CLAIM = (
    update(rooms)
    .where(rooms.c.id == bindparam("room"))
    .values(epoch=rooms.c.epoch + 1, epoch_at=bindparam("at"), active_at=bindparam("at"))
    .returning(rooms.c.epoch, rooms.c.lobby, rooms.c.match_id)
)
_CLAIM_AGAIN = _CLAIM.where(rooms.c.epoch == bindparam("held"))
_MATCH = select(
    matches,
    select(func.count())
    .where(handovers.c.match_id == matches.c.id)
    .scalar_subquery()
    .label("handovers"),
).where(matches.c.id == bindparam("match"))
_HOLDERS = (
    select(match_seats.c.player_id, match_seats.c.bot)
    .where(match_seats.c.match_id == bindparam("match"))
    .order_by(match_seats.c.seat)
)
_HELD = select(match_players.c.player_id, match_players.c.seat).where(
    match_players.c.match_id == bindparam("match")
)
_MOVES = (
    select(journal.c.seat, journal.c.move)
    .where(journal.c.room_id == bindparam("room"), journal.c.seq > bindparam("after"))
    .order_by(journal.c.seq)
)


async def create_room(database: Database, lobby: Json) -> str:
    code, at = new_code(ROOM_CODE_LENGTH), now()
    times = {"epoch_at": at, "created_at": at, "active_at": at}
    async with database.write() as connection:
        await connection.execute(insert(rooms), {"code": code, "epoch": 0, "lobby": lobby, **times})
    return code


async def room_with_code(database: Database, code: str) -> RoomRow | None:
    async with database.read() as connection:
        row = (await connection.execute(_BY_CODE, {"code": code})).first()
    return None if row is None else RoomRow(*row)


async def claim_room(database: Database, room_id: int, held: int | None = None) -> StoredRoom:
    """Raises the room's epoch, which shuts out every earlier writer, and then reads the room.

    With `held`, only if the epoch is still that one: a node that recovers from a failed write
    must not take back a room that has moved on.
    """
    async with database.write() as connection:
        claim = _CLAIM if held is None else _CLAIM_AGAIN
        given = {"room": room_id, "at": now()} | ({} if held is None else {"held": held})
        room = (await connection.execute(claim, given)).first()
    if room is None:
        raise RoomLost
    if room.match_id is None:
        return StoredRoom(room.epoch, room.lobby, None)
    # If the room is claimed again meanwhile, all that this reads is still committed play.
    async with database.read() as connection:
        return StoredRoom(room.epoch, room.lobby, await _read_match(connection, room.match_id))


async def epochs_raised_since(database: Database, since: datetime) -> dict[int, int]:
    async with database.read() as connection:
        raised = select(rooms.c.id, rooms.c.epoch).where(rooms.c.epoch_at >= since)
        return dict((await connection.execute(raised)).all())


async def _read_match(connection: AsyncConnection, match_id: str) -> StoredMatch:
    key = {"match": match_id}
    match = (await connection.execute(_MATCH, key)).one()
    holders = [Holder(*row) for row in await connection.execute(_HOLDERS, key)]
    held = {holder.player_id: seat for seat, holder in enumerate(holders) if holder.player_id}
    if match.handovers:
        held.update((await connection.execute(_HELD, key)).all())
    moves = await connection.execute(_MOVES, {"room": match.room_id, "after": match.first_seq})
    return StoredMatch(
        id=match.id,
        game=match.game,
        rules=match.rules,
        rules_version=match.rules_version,
        seed=match.seed,
        status=match.status,
        first_seq=match.first_seq,
        last_seq=match.last_seq,
        started_at=match.started_at,
        holders=holders,
        held=held,
        handovers=match.handovers,
        moves=[(seat, orjson.loads(move)) for seat, move in moves],
    )
