"""Reads matches as anyone with their id may see them: no seed, no move and no room."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Row, Select, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.common.names import Persona
from app.store.members import personas_in
from app.store.rooms import Status
from app.store.schema import handovers, match_seats, matches, round_scores
from engine.game import Level
from engine.games import rules_to_show
from engine.types import Json


class Participant(BaseModel):
    id: str | None = Field(description="Null for a bot.")
    name: str | None = Field(description="Null for a player who deleted themselves.")
    bot: Level | None
    colour: int = Field(description="A small number, theirs throughout the room.")
    face: int | None = Field(description="The id of the emblem that they chose.")


class SeatedPlayer(Participant):
    seat: int


class Handover(BaseModel):
    round: int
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
    handovers: list[Handover]
    with_bots: bool = Field(description="A bot had a seat at the start.")
    started_at: datetime
    ended_at: datetime | None


_IDS: Any = bindparam("ids", expanding=True)
_MATCHES = select(
    *matches.c["id", "game", "rules", "rules_version", "status", "winners", "with_bots"],
    *matches.c["started_at", "ended_at", "room_id"],
).where(matches.c.id.in_(_IDS))
_SEATS = select(match_seats).where(match_seats.c.match_id.in_(_IDS)).order_by(match_seats.c.seat)
_HANDOVERS = select(handovers).where(handovers.c.match_id.in_(_IDS)).order_by(handovers.c.number)
_SCORES = (
    select(*round_scores.c["match_id", "score", "total", "penalty", "is_double"])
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
    seats, changes, scores = [await by_match(each) for each in (_SEATS, _HANDOVERS, _SCORES)]
    shown = await personas_in(connection, {head.room_id for [head] in heads.values()})
    return [
        MatchRecord(
            **_head(heads[each][0]),
            **_people(seats[each], changes[each], shown[heads[each][0].room_id]),
            **_score_sheet(scores[each], len(seats[each])),
        )
        for each in ids
        if each in heads
    ]


def _head(row: Row[Any]) -> Json:
    head = row._asdict()
    return head | {"rules": rules_to_show(row.game, head.pop("rules_version"), row.rules)}


def _people(
    seats: list[Row[Any]], changes: list[Row[Any]], shown: dict[str | int, Persona]
) -> Json:
    def who(seat: int, player_id: str | None, bot: str | None) -> Json:
        return {"seat": seat, "id": player_id, "bot": bot} | shown[player_id or seat]._asdict()

    return {
        "players": [who(row.seat, row.player_id, row.bot) for row in seats],
        "handovers": [
            {
                "round": row.round,
                "seat": row.seat,
                "former": who(row.seat, row.from_player_id, row.from_bot),
                "successor": who(row.seat, row.to_player_id, row.to_bot),
            }
            for row in changes
        ],
    }


def _score_sheet(rows: list[Row[Any]], seats: int) -> Json:
    rounds = [rows[first : first + seats] for first in range(0, len(rows), seats)]
    running = [[row.total for row in each] for each in rounds]
    return {
        "scores": [[row.score for row in each] for each in rounds],
        "running_totals": running,
        "totals": running[-1] if running else [0] * seats,
        "penalties": [[row.penalty for row in each] for each in rounds],
        "doubles": [each[0].is_double for each in rounds],
    }
