"""Rewrites history when a player is merged into another, or changes their name."""

from collections import defaultdict

from sqlalchemy import and_, bindparam, delete, func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store import schema
from app.store.history.aggregates import COPY_NAME, OF_PLAYER
from app.store.history.crediting import WHOLE_SEASON, move_line
from app.store.schema import friends, handovers, match_players, match_seats, matches

_LOCK = int.from_bytes(b"friends")
_ONE_PLAYER = and_(
    match_players.c.match_id == bindparam("match"), match_players.c.player_id == bindparam("player")
)
_MOVE_LINES = move_line(
    "CAST(:former AS TEXT)",
    "CAST(:heir AS TEXT)",
    f"IN (SELECT room_id FROM tally_lines WHERE line = :former AND sitting = {WHOLE_SEASON})",
)


async def pass_history_on(connection: AsyncConnection, former: str, heir: str) -> None:
    """Needs both players' rows locked, which keeps their live rooms from writing meanwhile."""
    await _lock_friends_rows(connection)
    await _keep_one_seat_a_match(connection, former, heir)
    both = match_players.c.player_id.in_([former, heir])
    theirs = select(match_players.c.match_id).where(both).correlate(None)
    for column in (
        match_seats.c.player_id,
        handovers.c.from_player_id,
        handovers.c.to_player_id,
        match_players.c.player_id,
    ):
        repoint = update(column.table).values({column.name: heir})
        await connection.execute(
            repoint.where(column == former, column.table.c.match_id.in_(theirs))
        )
    await _join_lines(connection, former, heir)
    await _forget_tallies(connection, former, heir)
    for statement in (*OF_PLAYER.meetings, *OF_PLAYER.results):
        await connection.execute(statement, {"player": heir})
    await _count_streaks(connection, heir)


async def tell_friends_of_name(connection: AsyncConnection, player_id: str) -> None:
    await _lock_friends_rows(connection)
    await connection.execute(COPY_NAME, {"player": player_id})


async def _lock_friends_rows(connection: AsyncConnection) -> None:
    """Two friends who change at once would rewrite the same rows. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


async def _join_lines(connection: AsyncConnection, former: str, heir: str) -> None:
    """In every room's tally."""
    for statement in _MOVE_LINES:
        await connection.execute(statement, {"former": former, "heir": heir})
    entries = schema.tally_entries.c["entered_by", "player_id", "former_id"]
    for column in (*entries, match_players.c.passed_to):
        repoint = update(column.table).values({column.name: heir})
        await connection.execute(repoint.where(column == former))


async def _keep_one_seat_a_match(connection: AsyncConnection, former: str, heir: str) -> None:
    """Where both played, the lowest seat that was still held stays, as it does in a live room.

    Its result is the one that counts, but every round of either counts for points.
    """
    both = match_players.c.player_id.in_([former, heir])
    shared = select(match_players.c.match_id).where(both).group_by(match_players.c.match_id)
    seat = and_(
        match_seats.c.match_id == match_players.c.match_id,
        match_seats.c.seat == match_players.c.seat,
    )
    best_last = (
        select(match_players.c.match_id, match_players.c.player_id)
        .join(match_seats, seat)
        .where(both, match_players.c.match_id.in_(shared.having(func.count() > 1).correlate(None)))
        .order_by(
            match_players.c.total.is_not(None),
            func.coalesce(match_seats.c.player_id, "").in_([former, heir]),
            match_players.c.seat.desc(),
        )
    )
    kept = dict((await connection.execute(best_last)).all())
    if kept:
        twin = match_players.alias()
        sums = {
            name: select(func.sum(twin.c[name]))
            .where(
                twin.c.match_id == bindparam("match"),
                or_(*(twin.c.player_id == each for each in (former, heir))),
            )
            .scalar_subquery()
            for name in ("points", "doubles")
        }
        await connection.execute(
            update(match_players).where(_ONE_PLAYER).values(sums),
            [{"match": match_id, "player": each} for match_id, each in kept.items()],
        )
        other = {former: heir, heir: former}
        rows = [{"match": match_id, "player": other[each]} for match_id, each in kept.items()]
        await connection.execute(delete(match_players).where(_ONE_PLAYER), rows)


async def _forget_tallies(connection: AsyncConnection, former: str, heir: str) -> None:
    both = [former, heir]
    # The heir's meetings can stay, since adding one twice changes nothing. `friends` goes last.
    for table, ids in ((schema.records, both), (schema.meetings, [former]), (friends, [former])):
        met = select(friends.c.friend_id).where(friends.c.player_id.in_(ids)).correlate(None)
        await connection.execute(
            delete(table).where(table.c.player_id.in_(met), table.c.friend_id.in_(ids))
        )
        await connection.execute(delete(table).where(table.c.player_id.in_(ids)))
    for table in (schema.standings, schema.room_standings):
        await connection.execute(delete(table).where(table.c.player_id.in_(both)))


async def _count_streaks(connection: AsyncConnection, player_id: str) -> None:
    results = await connection.execute(
        select(matches.c.game, matches.c.with_bots, match_players.c.won)
        .join_from(match_players, matches)
        .where(match_players.c.player_id == player_id, match_players.c.total.is_not(None))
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
