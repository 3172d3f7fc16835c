"""Reads a chain of matches, which an open table plays as its line-up changes, as one evening."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Row, bindparam, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.lines import Line, Shown, line_of, lines_from
from app.ledger.tables import matches, round_scores


class Part(BaseModel):
    id: str
    first_round: int = Field(description="The number of its first round in the evening.")
    rounds: int = Field(description="Those that were finished.")


class EveningLine(Line):
    scores: list[int | None] = Field(description="By round. Null for one that they did not play.")


class Evening(BaseModel):
    id: str = Field(description="That of its first match.")
    started_at: datetime
    playing: bool
    matches: list[Part] = Field(description="In the order that they were played.")
    lines: list[EveningLine] = Field(description="Over all its matches, most points first.")


_IDS: Any = bindparam("ids", expanding=True)
_PARTS = (
    select(*matches.c["id", "chain_id", "room_id", "status", "started_at"])
    .where(or_(matches.c.id.in_(_IDS), matches.c.chain_id.in_(_IDS)))
    .order_by(matches.c.first_seq)
)
_SCORES = select(*round_scores.c["match_id", "round", "seat", "player_id", "bot", "score"]).where(
    round_scores.c.match_id.in_(_IDS)
)


async def read_evenings(
    connection: AsyncConnection, first_ids: list[str], shown: Mapping[int, Shown]
) -> dict[str, Evening]:
    """By the id of their first match."""
    if not first_ids:
        return {}
    chains = defaultdict(list)
    for row in await connection.execute(_PARTS, {"ids": first_ids}):
        chains[row.chain_id or row.id].append(row)
    scores = defaultdict(list)
    ids = [part.id for parts in chains.values() for part in parts]
    for row in await connection.execute(_SCORES, {"ids": ids}):
        scores[row.match_id].append(row)
    return {
        first: _evening(parts, scores, shown[parts[0].room_id]) for first, parts in chains.items()
    }


def _evening(chain: list[Row[Any]], scores: dict[str, list[Row[Any]]], shown: Shown) -> Evening:
    parts: list[Part] = []
    rounds: list[Counter[str]] = []
    for match in chain:
        played: defaultdict[int, Counter[str]] = defaultdict(Counter)
        for row in scores[match.id]:
            played[row.round][line_of(row)] += row.score
        parts.append(Part(id=match.id, first_round=len(rounds) + 1, rounds=len(played)))
        rounds += [played[number] for number in sorted(played)]
    rows = [(line_of(row), row.score, 1) for match in chain for row in scores[match.id]]
    return Evening(
        id=chain[0].id,
        started_at=chain[0].started_at,
        playing=chain[-1].status == "playing",
        matches=parts,
        lines=[
            EveningLine(**figures, scores=[each.get(line) for each in rounds])
            for line, figures in lines_from(rows, shown).items()
        ],
    )
