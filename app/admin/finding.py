"""Finds players and rooms by what an operator is told: a part of a name, an id or a link."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, false, func, select

from app.identity.tables import players
from app.ledger.tables import results, room_members
from app.platform.codes import PLAYER_ID_LENGTH, canonical, room_code_in
from app.platform.database import Database
from app.platform.user_text import search_key
from app.rooms.state.lobby import Lobby
from app.rooms.store.presence import is_connected
from app.rooms.tables import rooms


class FoundPlayer(NamedTuple):
    id: str
    name: str
    created_at: datetime
    banned_at: datetime | None
    matches: int
    # The codes and names of their rooms, the latest used first.
    rooms: list[tuple[str, str | None]]


class Visitor(NamedTuple):
    id: str
    name: str
    is_online: bool
    is_removed: bool


class FoundRoom(NamedTuple):
    id: int
    code: str
    name: str | None
    game: str
    owner: str | None
    active_at: datetime
    closed_at: datetime | None
    members: list[Visitor]


async def find_players(database: Database, text: str, most: int) -> list[FoundPlayer]:
    """The newest first."""
    return await _players(database, _has_id(text) | _has(players.c.name_key, text), most)


async def player_with_id(database: Database, typed: str) -> FoundPlayer | None:
    return next(iter(await _players(database, _has_id(typed), 1)), None)


async def _players(database: Database, wanted: ColumnElement[bool], most: int) -> list[FoundPlayer]:
    played = select(func.count()).where(results.c.player_id == players.c.id)
    query = (
        select(*players.c["id", "name", "created_at", "banned_at"], played.scalar_subquery())
        .where(players.c.name.is_not(None), wanted)
        .order_by(players.c.created_at.desc())
        .limit(most)
    )
    theirs = select(*rooms.c["code", "name"]).join(room_members).order_by(rooms.c.active_at.desc())
    found = []
    async with database.read() as connection:
        for row in (await connection.execute(query)).all():
            been_in = await connection.execute(theirs.where(room_members.c.player_id == row.id))
            found.append(FoundPlayer._make((*row, [(code, name) for code, name in been_in])))
    return found


async def find_rooms(database: Database, text: str, most: int) -> list[FoundRoom]:
    """The latest used first."""
    query = (
        select(*rooms.c["id", "code", "name", "lobby", "active_at", "closed_at"])
        .where((rooms.c.code == (room_code_in(text) or "")) | _has(rooms.c.name_key, text))
        .order_by(rooms.c.active_at.desc())
        .limit(most)
    )
    members = (
        select(*players.c["id", "name"], is_connected(database.now()))
        .join_from(room_members, players)
        .where(players.c.name.is_not(None))
        .order_by(room_members.c.joined_at)
    )
    found = []
    async with database.read() as connection:
        for id, code, name, stored, active_at, closed_at in (await connection.execute(query)).all():
            rows = await connection.execute(members.where(room_members.c.room_id == id))
            lobby = Lobby.from_stored(stored)
            game, owner = lobby.settings.game, lobby.roles.owner
            people = [Visitor._make((*row, lobby.is_removed(row.id))) for row in rows]
            found.append(FoundRoom(id, code, name, game, owner, active_at, closed_at, people))
    return found


def _has_id(typed: str) -> ColumnElement[bool]:
    """A merged player's id finds whom they became."""
    other = players.alias()
    heir = select(func.coalesce(other.c.merged_into, other.c.id))
    return players.c.id.in_(heir.where(other.c.id == (canonical(typed, PLAYER_ID_LENGTH) or "")))


def _has(name_key: ColumnElement[str], text: str) -> ColumnElement[bool]:
    key = search_key(text)
    return name_key.contains(key, autoescape=True) if key else false()
