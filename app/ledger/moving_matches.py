"""Moves some of one player's matches to another, and keeps every sum over them right."""

from collections.abc import Collection, Sequence

from sqlalchemy import Executable, and_, bindparam, delete, func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app import schema
from app.ledger.aggregates import tallies
from app.ledger.crediting import sum_rounds
from app.ledger.tables import handovers, match_players, match_seats, round_scores

_ONE_PLAYER = and_(
    match_players.c.match_id == bindparam("match"), match_players.c.player_id == bindparam("player")
)
_FORGET_MEETING = delete(schema.meetings).filter_by(
    player_id=bindparam("one"),
    friend_id=bindparam("other"),
    started_at=bindparam("at"),
    match_id=bindparam("match"),
)
# Joining nothing to an id keeps SQLite from choosing the index of a player's whole history.
_OWN = "me.match_id IN :matches AND me.player_id || '' IN (:former, :heir)"
_PAIRS = """me.match_id IN :matches
    AND (me.player_id || '' IN (:former, :heir) OR other.player_id || '' IN (:former, :heir))"""
_ROUNDS = "match_id IN :matches AND player_id IN (:former, :heir)"
_OUT, _IN = (tallies(_OWN, _PAIRS, _OWN, sign) for sign in ("-", "+"))
_TAKE_OUT, _PUT_IN = (
    [each.bindparams(bindparam("matches", expanding=True)) for each in statements]
    for statements in (
        (*_OUT.results, sum_rounds(_ROUNDS, "-")),
        (*_IN.meetings, *_IN.results, sum_rounds(_ROUNDS)),
    )
)


async def move_matches(
    connection: AsyncConnection, former: str, heir: str, ids: Sequence[str]
) -> None:
    """Streaks are left for the caller to count again."""
    played = select(*match_players.c["match_id", "player_id", "room_id", "started_at"])
    rows = (await connection.execute(played.where(match_players.c.match_id.in_(ids)))).all()
    scope = {"matches": ids, "former": former, "heir": heir}
    for statement in _TAKE_OUT:
        await connection.execute(statement, scope)
    await _keep_one_seat_a_match(connection, former, heir, ids)
    for column in (
        match_seats.c.player_id,
        *handovers.c["from_player_id", "to_player_id"],
        match_players.c.player_id,
        round_scores.c.player_id,
    ):
        theirs = and_(column.concat("") == former, column.table.c.match_id.in_(ids))
        await connection.execute(update(column.table).where(theirs).values({column.name: heir}))
    for statement in _PUT_IN:
        await connection.execute(statement, scope)
    meetings = [
        {"one": one, "other": other, "at": row.started_at, "match": row.match_id}
        for row in rows
        for one, other in ((former, row.player_id), (row.player_id, former))
    ]
    await connection.execute(_FORGET_MEETING, meetings)
    people, rooms = {row.player_id for row in rows}, {row.room_id for row in rows}
    for tidying in _empty_rows(former, heir, people, rooms):
        await connection.execute(tidying)


def _empty_rows(
    former: str, heir: str, people: Collection[str], rooms: Collection[int]
) -> list[Executable]:
    records, friends, both = schema.records, schema.friends, [former, heir]
    lines, places = schema.tally_lines, schema.room_standings
    no_record = delete(records).filter_by(ahead=0, behind=0, level=0)
    return [
        no_record.where(records.c.player_id.in_(both), records.c.friend_id.in_(people)),
        no_record.where(records.c.friend_id.in_(both), records.c.player_id.in_(people)),
        delete(friends).where(friends.c.player_id == former, friends.c.friend_id.in_(people)),
        delete(friends).where(friends.c.friend_id == former, friends.c.player_id.in_(people)),
        delete(lines).filter_by(line=former, rounds=0).where(lines.c.room_id.in_(rooms)),
        delete(places).filter_by(matches=0).where(places.c.room_id.in_(rooms)),
    ]


async def _keep_one_seat_a_match(
    connection: AsyncConnection, former: str, heir: str, ids: Sequence[str]
) -> None:
    """Where both played, the lowest seat that was still held stays, as it does in a live room.

    Its result is the one that counts, but every round of either counts for points.
    """
    both = and_(match_players.c.match_id.in_(ids), match_players.c.player_id.in_([former, heir]))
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
