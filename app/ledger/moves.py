"""Reads a part's moves from the journal.

The journal only grows, so a move is taken back by a row that says how many moves it undoes.
"""

from collections.abc import Iterable

import orjson
from sqlalchemy import select

from app.ledger.match import Part
from app.ledger.records import Found
from app.platform.database import Database
from app.rooms.tables import journal
from engine.types import Json

# No game may have a move of this type.
_TAKE_BACK = "take_back"


def take_back_row(moves: int) -> Json:
    return {"type": _TAKE_BACK, "moves": moves}


def moves_undone(row: Json) -> int:
    """0 for an ordinary move."""
    return int(row["moves"]) if row["type"] == _TAKE_BACK else 0


async def moves_of(database: Database, found: Found, round: int) -> list[Json]:
    """A finished round's moves that were not taken back, each as `{seat, move, stand_in}`."""
    return await _moves(database, found.part, round, round)


async def moves_until(database: Database, part: Part, round: int) -> list[Json]:
    """The same, from the part's first round to this one."""
    return await _moves(database, part, 1, round)


async def _moves(database: Database, part: Part, first: int, last: int) -> list[Json]:
    moves = select(*journal.c["seat", "move", "stand_in"]).where(
        journal.c.room_id == part.room_id,
        journal.c.seq.between(part.bounds[first - 1] + 1, part.bounds[last]),
    )
    async with database.read() as connection:
        rows = await connection.execute(moves.order_by(journal.c.seq))
    return _standing(
        {"seat": seat, "move": orjson.loads(move), "stand_in": stand_in}
        for seat, move, stand_in in rows
    )


def _standing(rows: Iterable[Json]) -> list[Json]:
    kept: list[Json] = []
    for row in rows:
        if undone := moves_undone(row["move"]):
            del kept[-undone:]
        else:
            kept.append(row)
    return kept
