"""Reads matches as anyone with their id may see them: no seed, no move and no room."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Row, Select, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.evenings import Evening, read_evenings
from app.ledger.lines import Participant, Shown, bot_line, line_of, who
from app.ledger.members import personas_in
from app.ledger.results import MatchLine, match_lines
from app.ledger.tables import handovers, match_players, match_seats, matches, round_scores
from app.rooms.store.rooms import Status
from engine.games import rules_to_show
from engine.types import Json


class SeatedPlayer(Participant):
    seat: int


class Handover(BaseModel):
    round: int
    move: int | None = Field(
        description="The first move of that round to be made after it, from 1. Null if unknown."
    )
    seat: int
    former: Participant
    successor: Participant


class MatchRecord(BaseModel):
    id: str
    game: str
    rules: Json
    status: Status
    players: list[SeatedPlayer] = Field(description="Who holds each seat, or held it at the end.")
    scores: list[list[int]] = Field(description="By finished round, then by seat.")
    totals: list[int]
    winners: list[int]
    running_totals: list[list[int]]
    penalties: list[list[int]] = Field(description="Already taken off the scores.")
    doubles: list[bool] = Field(description="By round: whether it was a double game.")
    counted_for: list[list[str | None]] = Field(
        description="By finished round, then by seat: a player's id, or null for a bot's own seat."
    )
    lines: list[MatchLine] = Field(description="The match by person, most points first.")
    handovers: list[Handover]
    evening: Evening | None = Field(description="The chain of matches that it is a part of.")
    with_bots: bool = Field(description="A bot had a seat at the start.")
    practice: bool = Field(description="A move was taken back, so it is in no standings.")
    started_at: datetime
    ended_at: datetime | None


_IDS: Any = bindparam("ids", expanding=True)
_LATER = matches.alias()
_MATCHES = select(
    *matches.c["id", "game", "rules", "rules_version", "status", "winners", "with_bots"],
    *matches.c["started_at", "ended_at", "room_id", "first_seq", "chain_id", "practice"],
    select(_LATER).where(_LATER.c.chain_id == matches.c.id).exists().label("begins_chain"),
).where(matches.c.id.in_(_IDS))
_SEATS = select(match_seats).where(match_seats.c.match_id.in_(_IDS)).order_by(match_seats.c.seat)
_HANDOVERS = select(handovers).where(handovers.c.match_id.in_(_IDS)).order_by(handovers.c.number)
_RESULTS = select(
    *match_players.c["match_id", "player_id", "seat", "won", "passed_to"],
).where(match_players.c.match_id.in_(_IDS))
_SCORES = (
    select(*round_scores.c["match_id", "score", "total", "penalty", "is_double"])
    .add_columns(*round_scores.c["seat", "player_id", "bot", "last_seq"])
    .where(round_scores.c.match_id.in_(_IDS))
    .order_by(round_scores.c.round, round_scores.c.seat)
)


async def read_matches(connection: AsyncConnection, ids: Sequence[str]) -> list[MatchRecord]:
    """Those that exist, in the order asked for."""

    async def by_match(query: Select[Any]) -> dict[str, list[Row[Any]]]:
        found = defaultdict(list)
        for row in await connection.execute(query, {"ids": ids}):
            found[row[0]].append(row)
        return found

    # The status is read first, so a match that shows as finished has all its scores.
    if not ids or not (heads := await by_match(_MATCHES)):
        return []
    seats, changes, scores, results = [
        await by_match(each) for each in (_SEATS, _HANDOVERS, _SCORES, _RESULTS)
    ]
    found = [heads[each][0] for each in ids if each in heads]
    shown = await personas_in(connection, {head.room_id for head in found})
    chains = {head.chain_id or head.id for head in found if head.chain_id or head.begins_chain}
    evenings = await read_evenings(connection, list(chains), shown)

    def record(head: Row[Any]) -> MatchRecord:
        id, names = head.id, shown[head.room_id]
        starts = [head.first_seq, *(row.last_seq for row in scores[id] if row.seat == 0)]
        starts = [] if head.practice else starts
        return MatchRecord(
            **head._asdict() | {"rules": rules_to_show(head.game, head.rules_version, head.rules)},
            **_score_sheet(scores[id], len(seats[id])),
            players=[SeatedPlayer(seat=row.seat, **who(line_of(row), names)) for row in seats[id]],
            handovers=[_handover(row, starts, names) for row in changes[id]],
            lines=match_lines(head, seats[id], scores[id], results[id], names),
            evening=evenings.get(head.chain_id or id),
        )

    return [record(head) for head in found]


def _handover(row: Row[Any], starts: list[int], shown: Shown) -> Handover:
    """`starts` has the number of the room's last move before each round.

    It is empty where moves were taken back, since `seq` then no longer counts them.
    """
    is_known = row.after_seq is not None and row.round <= len(starts)
    return Handover(
        round=row.round,
        move=max(0, row.after_seq - starts[row.round - 1]) + 1 if is_known else None,
        seat=row.seat,
        former=Participant(**who(row.from_player_id or bot_line(row.from_bot, row.seat), shown)),
        successor=Participant(**who(row.to_player_id or bot_line(row.to_bot, row.seat), shown)),
    )


def _score_sheet(rows: list[Row[Any]], seats: int) -> Json:
    rounds = [rows[first : first + seats] for first in range(0, len(rows), seats)]
    running = [[row.total for row in each] for each in rounds]
    return {
        "scores": [[row.score for row in each] for each in rounds],
        "counted_for": [[row.player_id for row in each] for each in rounds],
        "running_totals": running,
        "totals": running[-1] if running else [0] * seats,
        "penalties": [[row.penalty for row in each] for each in rounds],
        "doubles": [each[0].is_double for each in rounds],
    }
