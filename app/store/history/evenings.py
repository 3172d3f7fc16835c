"""Reads a chain of matches, which an open table plays as its line-up changes, as one evening."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Row, bindparam, func, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.history.lines import Line, Shown, line_of, lines_from
from app.store.schema import matches, round_scores


class Part(BaseModel):
    id: str
    rounds: int = Field(description="Those that were finished.")


class Evening(BaseModel):
    id: str = Field(description="That of its first match.")
    started_at: datetime
    playing: bool
    matches: list[Part] = Field(description="In the order that they were played.")
    lines: list[Line] = Field(description="Over all its matches, most points first.")


_IDS: Any = bindparam("ids", expanding=True)
_PARTS = (
    select(*matches.c["id", "chain_id", "room_id", "status", "started_at"])
    .where(or_(matches.c.id.in_(_IDS), matches.c.chain_id.in_(_IDS)))
    .order_by(matches.c.first_seq)
)
_KEYS = round_scores.c["match_id", "seat", "player_id", "bot"]
_SUMS = (
    select(*_KEYS, func.sum(round_scores.c.score).label("points"), func.count().label("rounds"))
    .where(round_scores.c.match_id.in_(_IDS))
    .group_by(*_KEYS)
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
    sums = defaultdict(list)
    ids = [part.id for parts in chains.values() for part in parts]
    for row in await connection.execute(_SUMS, {"ids": ids}):
        sums[row.match_id].append(row)
    return {
        first: _evening(parts, sums, shown[parts[0].room_id]) for first, parts in chains.items()
    }


def _evening(parts: list[Row[Any]], sums: dict[str, list[Row[Any]]], shown: Shown) -> Evening:
    rows = [(line_of(row), row.points, row.rounds) for part in parts for row in sums[part.id]]
    return Evening(
        id=parts[0].id,
        started_at=parts[0].started_at,
        playing=parts[-1].status == "playing",
        matches=[
            Part(id=part.id, rounds=sum(row.rounds for row in sums[part.id] if row.seat == 0))
            for part in parts
        ],
        lines=[Line(**line) for line in lines_from(rows, shown).values()],
    )
