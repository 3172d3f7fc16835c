"""Abandons idle matches, and removes the idle matches, rooms and players with no finished round.

What is to be removed is found by a read, which holds nobody up. A few at a time are then locked,
checked again and removed, so several nodes may sweep at once, beside rooms that are being opened.
"""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Select, delete, exists, func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import passes, players, sign_in_requests, tokens
from app.ledger.reading import read_matches
from app.ledger.summaries import forgetting
from app.ledger.tables import matches, parts, room_members, rounds, seatings, tally_entries
from app.platform.database import Database
from app.platform.journal.changes import run_rows
from app.puzzles.tables import puzzle_results
from app.reminders.tables import reminder_choices
from app.rooms.store.rooms import break_off_matches
from app.rooms.tables import chat_lines, journal, receipts, rooms
from app.tournaments.tables import (
    night_answers,
    nights,
    tournament_stages,
    tournament_tables,
    tournaments,
)

_ABANDONED_AT_ONCE = 200
_FOUND_AT_ONCE, _REMOVED_AT_ONCE = 2000, 20
# A player is first signed out, and their row goes only once every node has long since heard of it.
_SIGNED_OUT_FOR = timedelta(minutes=10)
_ITS_OWN = (rooms.c.id == matches.c.room_id) | (rooms.c.parent_id == matches.c.room_id)


async def abandon_idle_matches(database: Database, idle_since: datetime) -> int:
    """Safe on several nodes at once. Returns how many this call abandoned."""
    idle = (
        select(rooms.c.id)
        .join(matches, matches.c.id == rooms.c.match_id)
        .where(matches.c.status == "playing", rooms.c.active_at < idle_since)
        # A slow game whose clock runs goes on by itself, even after a long time switched off.
        .where(rooms.c.wake_at.is_(None))
        .order_by(rooms.c.id)
        .limit(_ABANDONED_AT_ONCE)
        .with_for_update(of=rooms, key_share=True, skip_locked=True)
    )
    abandoned = 0
    while True:
        async with database.write() as connection:
            ids = (await connection.scalars(idle)).all()
            if not ids:
                return abandoned
            abandoned += await break_off_matches(connection, ids, database.now())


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
        await _sweep(database, _idle_players(idle_since), partial(_sign_out, database.now())),
    )
    gone = players.c.name.is_(None), players.c.changed_at < database.now() - _SIGNED_OUT_FOR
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
        _none_in(rounds.c.match_id, matches.c.id),
        _none_in(rooms.c.match_id, matches.c.id, _ITS_OWN),
    )


def _idle_rooms(idle_since: datetime) -> Select[Any]:
    """A tournament's table goes only with its parent room, whose rounds its journal holds."""
    table = rooms.alias().c
    is_in_use = (table.active_at >= idle_since) | table.wake_at.is_not(None)
    is_awaited = nights.c.remind_at.is_not(None), ~nights.c.weekly
    return select(rooms.c.id).where(
        rooms.c.parent_id.is_(None),
        ~exists().where(table.parent_id == rooms.c.id, is_in_use).correlate(rooms),
        _none_in(nights.c.room_id, rooms.c.id, *is_awaited),
        rooms.c.active_at < idle_since,
        rooms.c.wake_at.is_(None),
        _none_in(room_members.c.room_id, rooms.c.id, room_members.c.seen_at >= idle_since),
        _none_in(rounds.c.room_id, rooms.c.id),
        _none_in(tally_entries.c.room_id, rooms.c.id),
    )


def _unattached_players() -> Select[Any]:
    """Those whom no room names. Whoever was merged into them goes when they do."""
    naming = room_members.c.player_id, chat_lines.c.player_id
    return select(players.c.id).where(
        players.c.merged_into.is_(None), *(_none_in(column, players.c.id) for column in naming)
    )


def _idle_players(idle_since: datetime) -> Select[Any]:
    return _unattached_players().where(
        players.c.name.is_not(None),
        players.c.banned_at.is_(None),
        func.coalesce(players.c.changed_at, players.c.created_at) < idle_since,
        func.coalesce(players.c.visited_at, players.c.created_at) < idle_since,
        _none_in(tokens.c.player_id, players.c.id, tokens.c.created_at >= idle_since),
        _none_in(puzzle_results.c.player_id, players.c.id, puzzle_results.c.tried_at >= idle_since),
    )


async def _remove_matches(connection: AsyncConnection, ids: Sequence[str]) -> None:
    """Each has one part, since it has no round."""
    for match in (await read_matches(connection, ids)).values():
        first, last = match.parts[0].first_seq, match.parts[0].last_seq
        moves = delete(journal).where(
            journal.c.room_id == match.parts[0].room_id, journal.c.seq > first
        )
        await connection.execute(moves if last is None else moves.where(journal.c.seq <= last))
        await run_rows(connection, forgetting(match))
    for column in (seatings.c.part_id, parts.c.id, matches.c.id):
        await connection.execute(delete(column.table).where(column.in_(ids)))


async def _remove_rooms(connection: AsyncConnection, ids: Sequence[int]) -> None:
    theirs = select(matches.c.id).where(matches.c.room_id.in_(ids))
    await _remove_matches(connection, (await connection.scalars(theirs)).all())
    held = select(tournaments.c.id).where(tournaments.c.room_id.in_(ids))
    for table in (tournament_tables, tournament_stages):
        await connection.execute(delete(table).where(table.c.tournament_id.in_(held)))
    ids = [*ids, *await connection.scalars(select(rooms.c.id).where(rooms.c.parent_id.in_(ids)))]
    for table in (
        tournaments,
        nights,
        night_answers,
        room_members,
        receipts,
        sign_in_requests,
        chat_lines,
    ):
        await connection.execute(delete(table).where(table.c.room_id.in_(ids)))
    await connection.execute(delete(rooms).where(rooms.c.id.in_(ids)))


async def _sign_out(at: datetime, connection: AsyncConnection, ids: Sequence[str]) -> None:
    """As if they had deleted themselves. Their push_subscriptions cascade from their tokens."""
    for table in (tokens, passes, puzzle_results):
        await connection.execute(delete(table).where(table.c.player_id.in_(ids)))
    gone = update(players).values(name=None, name_key=None, face=None, changed_at=at)
    await connection.execute(
        gone.where(players.c.id.in_(ids)).values(revision=players.c.revision + 1)
    )


async def _remove_players(connection: AsyncConnection, ids: Sequence[str]) -> None:
    theirs = or_(players.c.id.in_(ids), players.c.merged_into.in_(ids))
    everyone = (await connection.scalars(select(players.c.id).where(theirs))).all()
    for table in (tokens, passes, sign_in_requests, reminder_choices):
        await connection.execute(delete(table).where(table.c.player_id.in_(everyone)))
    await connection.execute(delete(players).where(theirs))
