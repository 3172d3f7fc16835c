"""Finds a page of matches. Every filter leads to a stretch of an index, read newest first."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, exists, func, literal, select, true, tuple_

from app.store.database import Database
from app.store.history.matches import MatchRecord, read_matches
from app.store.tables import Moment, friends, match_players, matches, meetings, players
from app.text import search_key


class Key(NamedTuple):
    """A place in a list that is newest first."""

    at: datetime
    id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Wanted:
    """A player's matches, or with `room_id` all of that room's."""

    player_id: str | None
    room_id: int | None = None
    game: str | None = None
    opponent_id: str | None = None
    # A part of the name of someone whom the player has met.
    name: str | None = None
    since: datetime | None = None
    before: datetime | None = None


async def find_matches(
    database: Database, wanted: Wanted, after: Key | None, size: int
) -> tuple[list[MatchRecord], Key | None]:
    """A page, and the key that the next one follows if there is more."""
    if wanted.name is None:
        query = _newest(_stretch(wanted, wanted.opponent_id, after), size + 1)
    else:
        query = _with_namesakes(wanted, wanted.name, after, size + 1, database.is_postgres)
    async with database.read() as connection:
        keys = [Key._make(row) for row in await connection.execute(query)]
        found = await read_matches(connection, [key.id for key in keys[:size]])
    return found, keys[size - 1] if len(keys) > size else None


async def find_match(database: Database, match_id: str) -> MatchRecord | None:
    async with database.read() as connection:
        return next(iter(await read_matches(connection, [match_id])), None)


async def has_met(database: Database, player_id: str, name: str) -> bool:
    async with database.read() as connection:
        return bool(await connection.scalar(select(_namesakes(player_id, name).exists())))


def older(at: ColumnElement[Any], id: ColumnElement[Any], key: Key | None) -> ColumnElement[bool]:
    return true() if key is None else tuple_(at, id) < tuple_(literal(key.at, Moment), key.id)


def _stretch(
    wanted: Wanted, other: str | ColumnElement[str] | None, after: Key | None
) -> Select[Any]:
    """The keys of the wanted matches, or of those among them that `other` played in."""
    where: dict[str, Any]
    if wanted.room_id is None and other is None:
        table, where = match_players, {"player_id": wanted.player_id}
    elif wanted.room_id is None:
        table, where = meetings, {"player_id": wanted.player_id, "friend_id": other}
    elif other is None:
        table, where = matches, {"room_id": wanted.room_id}
    else:
        table, where = match_players, {"room_id": wanted.room_id, "player_id": other}
    if wanted.game is not None:
        where["game"] = wanted.game
    at, match_id = table.c.started_at, table.c["id" if table is matches else "match_id"]
    return select(at, match_id).where(
        *(table.c[column] == value for column, value in where.items()),
        older(at, match_id, after),
        true() if wanted.since is None else at >= wanted.since,
        true() if wanted.before is None else at < wanted.before,
    )


def _newest(keys: Select[Any], count: int) -> Select[Any]:
    return keys.order_by(*(column.desc() for column in keys.selected_columns)).limit(count)


def _namesakes(player_id: str | None, name: str) -> Select[Any]:
    # A subquery, where a join would let the planner read every player's name.
    known_as = select(func.replace(players.c.name_key, " ", "")).where(
        players.c.id == friends.c.friend_id
    )
    return select(friends.c.friend_id).where(
        friends.c.player_id == player_id,
        known_as.scalar_subquery().contains(search_key(name).replace(" ", ""), autoescape=True),
    )


def _with_namesakes(
    wanted: Wanted, name: str, after: Key | None, count: int, is_postgres: bool
) -> Select[Any]:
    namesakes = _namesakes(wanted.player_id, name).subquery()
    keys = _stretch(wanted, namesakes.c.friend_id, after)
    if wanted.opponent_id is not None:
        also = match_players.alias()
        keys = keys.where(
            exists().where(
                also.c.match_id == keys.selected_columns[1], also.c.player_id == wanted.opponent_id
            )
        )
    if is_postgres:
        # Reads no more than a page for each of them. SQLite has no LATERAL.
        pages = _newest(keys.correlate(namesakes), count).lateral()
        keys = select(pages).select_from(namesakes.join(pages, true()))
    return _newest(keys.distinct(), count)
