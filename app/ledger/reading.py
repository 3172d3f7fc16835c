"""Reads matches from the ledger, for a room that is loading and for history."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import and_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.match import Match, Part, Round, Score, Seating
from app.ledger.members import heirs_of
from app.ledger.tables import matches, parts, rounds, scores, seatings
from app.platform.database import Database
from app.platform.database.keyed_queries import Lookup

SCORED = rounds.join(
    scores,
    and_(
        scores.c.match_id == rounds.c.match_id, scores.c.round == rounds.c.round, ~rounds.c.struck
    ),
)
# In this order, whatever is stored between two of them, a finished match has all its rounds and a
# round has its seatings.
_QUERIES = [
    Lookup(
        select(
            *matches.c["id", "room_id", "game", "status", "practice", "started_at", "ended_at"]
        ).add_columns(matches.c.real_cards)
    ),
    Lookup(
        select(*rounds.c["match_id", "part_id", "last_seq", "is_double"], scores.c.seat)
        .add_columns(*scores.c[Score._fields])
        .select_from(SCORED)
        .order_by(rounds.c.last_seq, scores.c.seat)
    ),
    Lookup(
        select(*parts.c["match_id", "id", "rules", "rules_version", "seed", "first_dealer"])
        .add_columns(*parts.c["room_id", "first_seq", "last_seq", "started_at", "ended_at"])
        .order_by(parts.c.first_seq)
    ),
    Lookup(
        select(parts.c.match_id, seatings.c.part_id, *seatings.c[Seating._fields])
        .join_from(parts, seatings)
        .order_by(seatings.c.number)
    ),
]


async def load_match(database: Database, match_id: str | None) -> Match | None:
    """With its ids as they were written. It shares a round trip with whatever else is looked up."""
    found = [await rows for rows in [query.rows(database, match_id) for query in _QUERIES]]
    return _match(match_id, *found) if match_id else None


async def read_matches(connection: AsyncConnection, ids: Iterable[str]) -> dict[str, Match]:
    """Those that exist, under the ids that their people have now."""
    rows: defaultdict[str, list[list[Any]]] = defaultdict(lambda: [[] for _ in _QUERIES])
    wanted = list({*ids})
    for number, query in enumerate(_QUERIES if wanted else ()):
        for match_id, *row in await connection.execute(query.query, {query.name: wanted}):
            rows[match_id][number].append(row)
    found = {id: _match(id, *each) for id, each in rows.items() if each[0] and each[-1]}
    people = [each for match in found.values() for each in match.people]
    if people and (heirs := await heirs_of(connection, people)):
        for match in found.values():
            match.follow_merges(lambda player_id: heirs.get(player_id, player_id))
    return found


def _match(match_id: str, *found: Sequence[Sequence[Any]]) -> Match:
    heads, scored, played, seated = found
    by_id = {row[0]: Part(*row) for row in played}
    for part_id, *seating in seated:
        if part_id in by_id:
            by_id[part_id].seatings.append(Seating(*seating))
    for part_id, last_seq, is_double, seat, *score in scored:
        if seat == 0:
            by_id[part_id].rounds.append(Round(last_seq, is_double, []))
        by_id[part_id].rounds[-1].scores.append(Score(*score))
    match = Match(match_id, *heads[0])
    match.parts = [part for part in by_id.values() if part.seatings]
    return match
