"""A mistake that the coach has proved comes back to its player as a puzzle."""

import hashlib
from datetime import timedelta

from app.coach.reviews import ReviewKey, reviews_of
from app.ledger.lookup import find_part
from app.ledger.routes.past_rounds import past_round
from app.platform.codes import PUZZLE_ID_LENGTH
from app.platform.cpu_time import Slices
from app.platform.database import Database
from app.puzzles.results import tried_among
from engine.past_round import PastRound

# Long enough for the coach's answer to be forgotten.
_AFTER = timedelta(days=3)


async def due_mistakes(
    database: Database, player_id: str, game: str
) -> dict[str, tuple[ReviewKey, int]]:
    """The review and the move of each that has not been tried, oldest first, by its puzzle's id."""
    due = {
        _puzzle_id(each.key, mistake.number): (each.key, mistake.number)
        for each in reversed(await reviews_of(database, player_id, game))
        if each.made_at <= database.now() - _AFTER
        for mistake in each.review.moves
        if mistake.exact
    }
    tried = await tried_among(database, player_id, due)
    return {id: mistake for id, mistake in due.items() if id not in tried}


def _puzzle_id(key: ReviewKey, number: int) -> str:
    digest = hashlib.sha256(f"{key.part_id}/{key.round}/{number}".encode())
    return digest.hexdigest()[:PUZZLE_ID_LENGTH].upper()


async def table_before(
    database: Database, key: ReviewKey, number: int, slices: Slices
) -> PastRound:
    found = await find_part(database, key.part_id)
    assert found is not None
    table, moves = await past_round(database, found, key.round)
    for each in moves[: number - 1]:
        table.play(each["seat"], each["move"])
        await slices.breathe()
    return table
