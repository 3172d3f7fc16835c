"""Reads the journal of a match's finished rounds, and never a move beyond them."""

from dataclasses import dataclass, field

import orjson
from sqlalchemy import select

from app.ledger.tables import matches, round_scores
from app.ledger.take_backs import standing
from app.platform.database import Database
from app.rooms.tables import journal
from engine.types import Json


@dataclass(frozen=True, slots=True)
class Rounds:
    room_id: int
    rules_version: int
    seed: bytes = field(repr=False)
    first_dealer: int | None
    # The seq before the first round, then that of each finished round's last move.
    bounds: list[int]


async def finished_rounds(database: Database, match_id: str) -> Rounds:
    match = select(*matches.c["room_id", "rules_version", "seed", "first_seq", "first_dealer"])
    ends = select(round_scores.c.last_seq).filter_by(match_id=match_id, seat=0)
    async with database.read() as connection:
        row = (await connection.execute(match.filter_by(id=match_id))).one()
        bounds = [row.first_seq, *await connection.scalars(ends.order_by(round_scores.c.round))]
    return Rounds(row.room_id, row.rules_version, row.seed, row.first_dealer, bounds)


async def moves_of(database: Database, rounds: Rounds, round: int) -> list[Json]:
    """Those that were not taken back, each as `{seat, move, stand_in}`."""
    moves = select(*journal.c["seat", "move", "stand_in"]).where(
        journal.c.room_id == rounds.room_id,
        journal.c.seq.between(rounds.bounds[round - 1] + 1, rounds.bounds[round]),
    )
    async with database.read() as connection:
        rows = await connection.execute(moves.order_by(journal.c.seq))
    return standing(
        {"seat": seat, "move": orjson.loads(move), "stand_in": stand_in}
        for seat, move, stand_in in rows
    )
