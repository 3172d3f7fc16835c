"""Rewrites history when a player is merged into another, or changes their name."""

from collections import defaultdict

from sqlalchemy import delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app import schema
from app.ledger.aggregates import COPY_NAME
from app.ledger.crediting import WHOLE_SEASON, move_line, move_places
from app.ledger.moving_matches import move_matches
from app.ledger.tables import match_players, matches

# Few enough that the rooms never wait long for SQLite's one writer.
MATCHES_AT_ONCE = 10
_LOCK = int.from_bytes(b"friends")
# What counts for the former player from matches that they did not play, having been passed it.
_MOVE_THE_REST = [
    *move_line(
        "CAST(:former AS TEXT)",
        "CAST(:heir AS TEXT)",
        f"IN (SELECT room_id FROM tally_lines WHERE line = :former AND sitting = {WHOLE_SEASON})",
    ),
    *move_places("CAST(:former AS TEXT)", "CAST(:heir AS TEXT)", "true"),
]


async def pass_history_on(
    connection: AsyncConnection, former: str, heir: str, *, is_first: bool
) -> bool:
    """One step of a merge, which leaves every sum right. Returns whether it was the last.

    It needs the heir's row locked, which keeps their live rooms from writing meanwhile. The first
    step needs both rows, and takes all the matches in progress.
    """
    await _lock_friends_rows(connection)
    theirs = select(match_players.c.match_id).where(match_players.c.player_id == former)
    newest = theirs.order_by(match_players.c.started_at.desc()).limit(MATCHES_AT_ONCE)
    ids = set(await connection.scalars(newest))
    if is_first and len(ids) == MATCHES_AT_ONCE:
        ids.update(await connection.scalars(theirs.join(matches).filter_by(status="playing")))
    if ids:
        await move_matches(connection, former, heir, list(ids))
    if await connection.scalar(select(theirs.exists())):
        return False
    await _join_lines(connection, former, heir)
    await connection.execute(delete(schema.standings).filter_by(player_id=former))
    await _count_streaks(connection, heir)
    return True


async def tell_friends_of_name(connection: AsyncConnection, player_id: str) -> None:
    await _lock_friends_rows(connection)
    await connection.execute(COPY_NAME, {"player": player_id})


async def _lock_friends_rows(connection: AsyncConnection) -> None:
    """Two friends who change at once would rewrite the same rows. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


async def _join_lines(connection: AsyncConnection, former: str, heir: str) -> None:
    """In every room's tally."""
    for statement in _MOVE_THE_REST:
        await connection.execute(statement, {"former": former, "heir": heir})
    entries = schema.tally_entries.c["entered_by", "player_id", "former_id"]
    for column in (*entries, match_players.c.passed_to):
        repoint = update(column.table).values({column.name: heir})
        await connection.execute(repoint.where(column == former))


async def _count_streaks(connection: AsyncConnection, player_id: str) -> None:
    results = await connection.execute(
        select(matches.c.game, matches.c.with_bots, match_players.c.won)
        .join_from(match_players, matches)
        .where(match_players.c.player_id == player_id, match_players.c.total.is_not(None))
        .where(~matches.c.practice)
        .order_by(matches.c.ended_at)
    )
    runs: defaultdict[tuple[str, bool], list[int]] = defaultdict(lambda: [0])
    for game, with_bots, won in results:
        run = runs[game, with_bots]
        run.append(run[-1] + 1 if won else 0)
    for (game, with_bots), run in runs.items():
        await connection.execute(
            update(schema.standings)
            .filter_by(player_id=player_id, game=game, with_bots=with_bots)
            .values(streak=run[-1], best_streak=max(run))
        )
