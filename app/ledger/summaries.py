"""Makes a match's rows of `results`, `meetings` and `friends`, always whole and from the ledger.

A live room does so as people sit and as the match ends. Any other match is made again when it is
marked stale, or when its rows name a player who has been merged.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count

from sqlalchemy import bindparam, insert, select, text, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

# For the order of a commit: a match's row is written, and so locked, before its summaries.
import app.ledger.writing  # noqa: F401
from app.identity.tables import players
from app.ledger.match import Match, own_lines
from app.ledger.members import LOCK_PLAYER
from app.ledger.participants import level_of, person
from app.ledger.reading import read_matches
from app.ledger.tables import matches, results
from app.platform.database import Database, Unavailable
from app.platform.database.columns import Moment
from app.platform.journal.changes import Row, Statement, run_rows

# Few enough that the rooms never wait long for SQLite's one writer.
MATCHES_AT_ONCE = 10
_STEPS_BEFORE_ANSWERING = 3
_AT_ONCE_BEFORE_SERVING = 500

_PEOPLE = "(SELECT player_id FROM results WHERE match_id = :match)"
_PAIRS = f"player_id IN {_PEOPLE} AND friend_id IN {_PEOPLE}"
_OTHERS = """FROM meetings WHERE meetings.player_id = friends.player_id
    AND meetings.friend_id = friends.friend_id"""
_NAME_KEY = "(SELECT replace(name_key, ' ', '') FROM players WHERE id = {})"
_BOTH = """FROM results me JOIN results other ON other.match_id = me.match_id
    WHERE me.match_id = :match AND other.player_id <> me.player_id"""
# Or a name could be copied just as it is changed or deleted.
_LOCK = Statement(LOCK_PLAYER.sql)
_FORGET = [
    Statement(text(sql).bindparams(*[bindparam("at", type_=Moment)] * (":at" in sql)))
    for sql in (
        f"""DELETE FROM meetings
            WHERE player_id IN {_PEOPLE} AND started_at = :at AND match_id = :match""",
        f"DELETE FROM friends WHERE {_PAIRS} AND NOT EXISTS (SELECT 1 {_OTHERS})",
        f"""UPDATE friends SET met_at = (SELECT started_at {_OTHERS} ORDER BY 1 DESC LIMIT 1)
            WHERE {_PAIRS} AND met_at = :at""",
        "DELETE FROM results WHERE match_id = :match",
    )
]
_ADD_RESULT = Statement(insert(results))
_ADD_MEETINGS = Statement(
    text(f"""
    INSERT INTO meetings
        (player_id, friend_id, started_at, match_id, game, room_id, with_bots, lead)
    SELECT me.player_id, other.player_id, me.started_at, me.match_id, me.game, me.room_id,
        me.with_bots, me.points - other.points {_BOTH}""")
)
_ADD_FRIENDS = Statement(
    text(f"""
    INSERT INTO friends (player_id, friend_id, met_at, name_key)
    SELECT me.player_id, other.player_id, me.started_at, {_NAME_KEY.format("other.player_id")}
    {_BOTH} ORDER BY 1, 2
    ON CONFLICT (player_id, friend_id) DO UPDATE SET met_at = excluded.met_at
    WHERE excluded.met_at > friends.met_at""")
)
COPY_NAME = text(f"""
    UPDATE friends SET name_key = {_NAME_KEY.format(":player")} WHERE friend_id = :player
        AND player_id IN (SELECT friend_id FROM friends WHERE player_id = :player)""")

_MERGED = select(players.c.id).where(players.c.merged_into.is_not(None))
_MARKED = select(matches.c.id).where(text("stale")).order_by(matches.c.started_at.desc())


def forgetting(match: Match) -> Iterator[Row]:
    """What takes a match out of the summaries."""
    yield from ((_LOCK, {"player": each}) for each in sorted(match.people))
    yield from ((each, {"match": match.id, "at": match.started_at}) for each in _FORGET)


def summary(match: Match) -> Iterator[Row]:
    """What puts a match in the summaries, in place of whatever they had of it."""
    yield from forgetting(match)
    yield from _adding(match)


def _adding(match: Match) -> Iterator[Row]:
    shared = {name: getattr(match, name) for name in ("room_id", "game", "started_at", "ended_at")}
    shared |= {"match_id": match.id, "with_bots": match.with_bots}
    lines, number = match.lines(), 0
    own = own_lines(lines)
    for line in lines:
        counts = line.result is not None and not match.practice
        figures = {name: getattr(line, name) for name in ("result", "points", "doubles")}
        row = shared | (figures if counts else dict.fromkeys(figures))
        place = {"line": person(line.participant), "bot": level_of(line.participant)}
        sitters: list[str | None] = [each for each in line.played_by if own[each] is line]
        for player_id in sitters or [None]:
            yield _ADD_RESULT, row | place | {"number": number, "player_id": player_id}
            place, number = dict.fromkeys(place), number + 1
    yield from ((each, {"match": match.id}) for each in (_ADD_MEETINGS, _ADD_FRIENDS))


async def tell_friends_of_name(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(COPY_NAME, {"player": player_id})


class Summaries:
    """Makes stale summaries again, a few matches at a time. Several nodes may at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_due = asyncio.Event()
        self.wake = self._is_due.set

    async def catch_up(self, merged: str | None = None) -> None:
        """Makes those that will be looked at first, and leaves the rest to `finish`."""
        try:
            # What made them stale is stored already, so a failure here must not be reported.
            with suppress(Unavailable):
                for _ in range(_STEPS_BEFORE_ANSWERING):
                    if not await self._step(merged, MATCHES_AT_ONCE):
                        break
        finally:
            self.wake()

    async def finish(self) -> None:
        """Waits to be woken, so that a hosted database can sleep."""
        await self._is_due.wait()
        self._is_due.clear()
        named = (_MERGED.where(players.c.id.in_(select(c))) for c in results.c["player_id", "line"])
        try:
            async with self._database.read() as connection:
                left = [None, *await connection.scalars(union(*named))]
            while left and not self._is_due.is_set():
                left = [each for each in left if await self._step(each, MATCHES_AT_ONCE)]
        except Exception:
            self.wake()
            raise

    async def make_marked(self) -> None:
        """As the server starts, since a migration may have marked every match."""
        for step in count(1):
            async with self._database.write_slowly() as connection:
                if not await _make_again(connection, None, _AT_ONCE_BEFORE_SERVING):
                    return
                if self._database.is_postgres and step.bit_count() == 1:
                    # Each time that the tables double, or plans made for empty ones would be kept.
                    await connection.exec_driver_sql("ANALYZE")

    async def _step(self, merged: str | None, most: int) -> bool:
        async with self._database.write_in_bulk() as connection:
            return await _make_again(connection, merged, most)


async def _make_again(connection: AsyncConnection, merged: str | None, most: int) -> bool:
    """The latest matches that name a merged player, or else are marked. False if there are none."""
    queries = [_MARKED]
    if merged is not None:
        latest = select(results.c.match_id).order_by(results.c.started_at.desc())
        queries = [latest.filter_by(player_id=merged), latest.filter_by(line=merged)]
    for query in queries:
        if ids := (await connection.scalars(query.limit(most))).all():
            # This also keeps a room from ending the match between the reading and the writing.
            await connection.execute(
                update(matches).where(matches.c.id.in_(ids)).values(stale=False)
            )
            found = await read_matches(connection, ids)
            summed = select(results.c.match_id).where(results.c.match_id.in_(ids))
            old = [found[each] for each in {*await connection.scalars(summed)} & found.keys()]
            rows = chain(*map(forgetting, old), *map(_adding, found.values()))
            await run_rows(connection, rows)
            return True
    return False
