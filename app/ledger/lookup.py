"""Finds a page of matches. Every filter leads to a stretch of an index, read newest first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, false, func, literal, select, true, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.members import rosters_of
from app.ledger.reading import read_matches
from app.ledger.records import Found
from app.ledger.tables import friends, matches, meetings, parts, results, room_members
from app.platform.database import Database
from app.platform.database.columns import Moment
from app.platform.user_text import search_key
from app.rooms.tables import rooms

# A search finds the newest of the rooms that fit.
_NAMED_ROOMS = 5


class Key(NamedTuple):
    """A place in a list that is newest first."""

    at: datetime
    id: str
    # Among the parts of one match, by the seq that each began at.
    part: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Wanted:
    """A player's matches, or with `room_id` and no `name` all of that room's."""

    player_id: str
    room_id: int | None = None
    game: str | None = None
    opponent_id: str | None = None
    # Words, each a part of the name of someone whom the player has met.
    name: str | None = None
    # In place of `room_id`: all the matches of several rooms.
    room_ids: tuple[int, ...] = ()
    since: datetime | None = None
    before: datetime | None = None


async def find_parts(
    database: Database, wanted: Wanted, after: Key | None, size: int
) -> tuple[list[Found], Key | None]:
    """A page, and the key that the next one follows if there is more."""
    # A stretch of the index for each room.
    stretches = [replace(wanted, room_id=room_id) for room_id in wanted.room_ids] or [wanted]
    keys: list[Key] = []
    async with database.read() as connection:
        for stretch in stretches:
            # One more to tell whether there is another page, and one that the last page ended in.
            found = _keys(stretch, after).limit(size + 2).subquery()
            at, match_id = found.c
            query = select(at, match_id, parts.c.first_seq).where(parts.c.match_id == match_id)
            keys += map(Key._make, await connection.execute(query))
        keys = sorted((key for key in keys if after is None or key < after), reverse=True)
        return await _read(connection, keys[:size]), keys[size - 1] if len(keys) > size else None


async def find_part(database: Database, part_id: str) -> Found | None:
    query = select(*parts.c["started_at", "match_id", "first_seq"]).filter_by(id=part_id)
    async with database.read() as connection:
        keys = list(map(Key._make, await connection.execute(query)))
        return next(iter(await _read(connection, keys)), None)


async def _read(connection: AsyncConnection, keys: Sequence[Key]) -> list[Found]:
    if not (found := await read_matches(connection, (key.id for key in keys))):
        return []
    rosters = await rosters_of(connection, {match.room_id for match in found.values()})
    return [
        Found(found[key.id], part, rosters[found[key.id].room_id])
        for key in keys
        if key.id in found
        for part in found[key.id].parts
        if part.first_seq == key.part
    ]


async def count_matches(database: Database, player_id: str) -> tuple[int, datetime | None]:
    """How many a player has had, and when the latest began."""
    query = select(func.count(), func.max(results.c.started_at)).filter_by(player_id=player_id)
    async with database.read() as connection:
        count, latest = (await connection.execute(query)).one()
    return count, latest


async def has_met(database: Database, player_id: str, name: str) -> bool:
    async with database.read() as connection:
        return bool(await connection.scalar(select(_namesakes(player_id, name).exists())))


async def rooms_named(database: Database, player_id: str, name: str) -> tuple[str, ...]:
    """Their codes, and only among those that the player has been in."""
    named = (
        select(rooms.c.code)
        .join_from(room_members, rooms)
        .where(room_members.c.player_id == player_id, rooms.c.name_key.is_not(None))
        .where(*_has_words(func.replace(rooms.c.name_key, " ", ""), name))
        .order_by(rooms.c.id.desc())
    )
    async with database.read() as connection:
        return tuple(await connection.scalars(named.limit(_NAMED_ROOMS)))


def up_to(at: ColumnElement[Any], id: ColumnElement[Any], key: Key | None) -> ColumnElement[bool]:
    return true() if key is None else tuple_(at, id) <= tuple_(literal(key.at, Moment), key.id)


def _keys(wanted: Wanted, after: Key | None) -> Select[Any]:
    me, room, opponent = wanted.player_id, wanted.room_id, wanted.opponent_id
    equal: dict[str, object]
    if wanted.name is not None:
        table, equal = meetings, {"player_id": me, "room_id": room}
    elif room is None:
        table = results if opponent is None else meetings
        equal = {"player_id": me, "friend_id": opponent}
    else:
        table = matches if opponent is None else results
        equal = {"room_id": room, "player_id": opponent}
    equal["game"] = wanted.game
    at, match_id = table.c.started_at, table.c["id" if table is matches else "match_id"]
    keys = select(at, match_id).where(
        *(table.c[column] == value for column, value in equal.items() if value is not None),
        up_to(at, match_id, after),
        true() if wanted.since is None else at >= wanted.since,
        true() if wanted.before is None else at < wanted.before,
    )
    if wanted.name is not None:
        # As a join, the planner might read and sort every match of a thousand namesakes.
        is_namesake = meetings.c.friend_id.in_(_namesakes(me, wanted.name))
        keys = keys.where(func.coalesce(is_namesake, false())).distinct()
        if opponent is not None:
            theirs = select(results).filter_by(player_id=opponent, match_id=match_id)
            keys = keys.where(theirs.exists())
    return keys.order_by(at.desc(), match_id.desc())


def _namesakes(player_id: str, name: str) -> Select[Any]:
    return select(friends.c.friend_id).where(
        friends.c.player_id == player_id, *_has_words(friends.c.name_key, name)
    )


def _has_words(key: ColumnElement[str], typed: str) -> list[ColumnElement[bool]]:
    return [key.contains(word, autoescape=True) for word in set(search_key(typed).split())]
