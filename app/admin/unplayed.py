"""Removes the idle matches, rooms and players that have no finished round.

Candidates are found by a read, which holds nobody up. A few at a time are then locked, checked
again and removed, so several nodes may sweep at once, beside rooms that are being opened.
"""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Select, delete, exists, func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app import schema
from app.identity.tables import players
from app.ledger.summary_tables import friends, meetings
from app.ledger.tables import match_players, matches
from app.platform.clock import now
from app.platform.database import Database
from app.rooms.tables import journal, rooms

_FOUND_AT_ONCE, _REMOVED_AT_ONCE = 2000, 20
# A player is first signed out, and their row goes only once every node has long since heard of it.
_SIGNED_OUT_FOR = timedelta(minutes=10)


class Swept(NamedTuple):
    matches: int
    rooms: int
    players: int


async def sweep_unplayed(database: Database, idle_since: datetime) -> Swept:
    idle_rooms = _idle_rooms(idle_since)
    if not database.is_postgres:
        # SQLite would give the highest id to a new room, while a socket may be on its way to it.
        newest = select(func.max(rooms.c.id)).correlate(None).scalar_subquery()
        idle_rooms = idle_rooms.where(rooms.c.id < newest)
    swept = Swept(
        await _sweep(database, _old_matches(idle_since), _remove_matches),
        await _sweep(database, idle_rooms, _remove_rooms),
        await _sweep(database, _idle_players(idle_since), _sign_out),
    )
    gone = players.c.name.is_(None), players.c.changed_at < now() - _SIGNED_OUT_FOR
    await _sweep(database, _unattached_players().where(*gone), _remove_players)
    return swept


async def _sweep(
    database: Database,
    wanted: Select[Any],
    remove: Callable[[AsyncConnection, Sequence[Any]], Awaitable[None]],
) -> int:
    key, count = wanted.selected_columns[0], 0
    page = wanted = wanted.order_by(key)
    while True:
        async with database.snapshot() as connection:
            found = (await connection.scalars(page.limit(_FOUND_AT_ONCE))).all()
        if not found:
            return count
        for first in range(0, len(found), _REMOVED_AT_ONCE):
            lock = select(key).where(key.in_(found[first : first + _REMOVED_AT_ONCE]))
            async with database.write_in_bulk() as connection:
                locked = (await connection.scalars(lock.with_for_update(skip_locked=True))).all()
                if ids := (await connection.scalars(wanted.where(key.in_(locked)))).all():
                    await remove(connection, ids)
            count += len(ids)
        page = wanted.where(key > found[-1])


def _none_in(column: Column[Any], key: Column[Any], *more: ColumnElement[bool]) -> Any:
    return ~exists().where(column == key, *more).correlate(key.table)


def _old_matches(idle_since: datetime) -> Select[Any]:
    """A room numbers its moves on from its last match, so that one goes only with the room."""
    return select(matches.c.id).where(
        matches.c.status == "abandoned",
        matches.c.ended_at < idle_since,
        _none_in(schema.round_scores.c.match_id, matches.c.id),
        _none_in(rooms.c.match_id, matches.c.id, rooms.c.id == matches.c.room_id),
    )


def _idle_rooms(idle_since: datetime) -> Select[Any]:
    presence = schema.room_presence.c
    return select(rooms.c.id).where(
        rooms.c.active_at < idle_since,
        rooms.c.wake_at.is_(None),
        _none_in(presence.room_id, rooms.c.id, presence.seen_at >= idle_since),
        _none_in(schema.round_scores.c.room_id, rooms.c.id),
        _none_in(schema.tally_entries.c.room_id, rooms.c.id),
    )


def _unattached_players() -> Select[Any]:
    """Those whom no room or match names. Whoever was merged into them goes when they do."""
    naming = (
        schema.room_members.c.player_id,
        schema.chat_lines.c.player_id,
        *match_players.c["player_id", "passed_to"],
        schema.match_seats.c.player_id,
        *schema.handovers.c["from_player_id", "to_player_id"],
        *schema.tally_entries.c["entered_by", "player_id", "former_id"],
        schema.tally_lines.c.line,
    )
    return select(players.c.id).where(
        players.c.merged_into.is_(None), *(_none_in(column, players.c.id) for column in naming)
    )


def _idle_players(idle_since: datetime) -> Select[Any]:
    tokens = schema.tokens.c
    return _unattached_players().where(
        players.c.name.is_not(None),
        players.c.banned_at.is_(None),
        func.coalesce(players.c.changed_at, players.c.created_at) < idle_since,
        _none_in(tokens.player_id, players.c.id, tokens.created_at >= idle_since),
    )


async def _remove_matches(connection: AsyncConnection, ids: Sequence[str]) -> None:
    spans = select(*matches.c["room_id", "first_seq", "last_seq"]).where(matches.c.id.in_(ids))
    for room_id, first, last in (await connection.execute(spans)).all():
        moves = delete(journal).where(journal.c.room_id == room_id, journal.c.seq > first)
        await connection.execute(moves if last is None else moves.where(journal.c.seq <= last))
    await _forget_meetings(connection, ids)
    for table in (schema.handovers, schema.match_seats, match_players):
        await connection.execute(delete(table).where(table.c.match_id.in_(ids)))
    await connection.execute(delete(matches).where(matches.c.id.in_(ids)))


async def _forget_meetings(connection: AsyncConnection, ids: Sequence[str]) -> None:
    """Two people stay friends if they have met in any other match."""
    played = select(*match_players.c["player_id", "started_at"])
    rows = (await connection.execute(played.where(match_players.c.match_id.in_(ids)))).all()
    people, times = {row.player_id for row in rows}, {row.started_at for row in rows}
    # As for any write to their history: they may be meeting again just now.
    lock = select(players.c.id).where(players.c.id.in_(people)).order_by(players.c.id)
    await connection.execute(lock.with_for_update(key_share=True))
    theirs = meetings.c.player_id.in_(people), meetings.c.started_at.in_(times)
    await connection.execute(delete(meetings).where(*theirs, meetings.c.match_id.in_(ids)))
    latest = select(func.max(meetings.c.started_at)).filter_by(
        player_id=friends.c.player_id, friend_id=friends.c.friend_id
    )
    met_at = latest.correlate(friends).scalar_subquery()
    pairs = friends.c.player_id.in_(people), friends.c.met_at.in_(times)
    await connection.execute(delete(friends).where(*pairs, met_at.is_(None)))
    await connection.execute(update(friends).where(*pairs).values(met_at=met_at))


async def _remove_rooms(connection: AsyncConnection, ids: Sequence[int]) -> None:
    theirs = select(matches.c.id).where(matches.c.room_id.in_(ids))
    await _remove_matches(connection, (await connection.scalars(theirs)).all())
    parts = (schema.room_members, schema.room_presence, schema.sign_in_requests, schema.chat_lines)
    for table in parts:
        await connection.execute(delete(table).where(table.c.room_id.in_(ids)))
    await connection.execute(delete(rooms).where(rooms.c.id.in_(ids)))


async def _sign_out(connection: AsyncConnection, ids: Sequence[str]) -> None:
    """As if they had deleted themselves. Their push_subscriptions cascade from their tokens."""
    for table in (schema.tokens, schema.passes):
        await connection.execute(delete(table).where(table.c.player_id.in_(ids)))
    gone = update(players).values(name=None, name_key=None, face=None, changed_at=now())
    await connection.execute(
        gone.where(players.c.id.in_(ids)).values(revision=players.c.revision + 1)
    )


async def _remove_players(connection: AsyncConnection, ids: Sequence[str]) -> None:
    theirs = or_(players.c.id.in_(ids), players.c.merged_into.in_(ids))
    everyone = (await connection.scalars(select(players.c.id).where(theirs))).all()
    for table in (schema.tokens, schema.passes, schema.sign_in_requests, schema.reminder_choices):
        await connection.execute(delete(table).where(table.c.player_id.in_(everyone)))
    await connection.execute(delete(players).where(theirs))
