"""Sets one finished round of a stored match up again, without playing the rounds before it."""

from typing import Annotated

from fastapi import Depends, Path

from app.ledger.moves import moves_of
from app.ledger.records import Found
from app.ledger.routes.matches import MatchInPath
from app.platform.database import Database
from app.platform.errors import Refusal
from engine.games import find_game
from engine.past_round import PastRound
from engine.shuffle import Chance, first_dealer
from engine.types import Json


async def _finished_round(found: MatchInPath, round: Annotated[int, Path(ge=1)]) -> int:
    if round > len(found.part.rounds):
        raise Refusal.ROUND_NOT_OVER()
    return round


FinishedRound = Annotated[int, Depends(_finished_round)]


def require_seat(found: Found, seat: int | None) -> None:
    if seat is not None and seat >= len(found.part.holders):
        raise Refusal.NO_SUCH_SEAT()


async def past_round(database: Database, found: Found, round: int) -> tuple[PastRound, list[Json]]:
    """The round before its first move, and the moves that were made."""
    part, players = found.part, len(found.part.holders)
    try:
        game = find_game(found.match.game, part.rules_version)
        rules = game.rules.model_validate(part.rules)
    except ValueError:
        raise Refusal.REPLAY_RETIRED() from None
    first = part.first_dealer
    first = first_dealer(part.seed, players) if first is None else first
    dealer, chance = (first + round - 1) % players, Chance(part.seed, round)
    return PastRound(game, rules, players, dealer, chance), await moves_of(database, found, round)
