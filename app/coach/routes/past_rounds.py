"""Sets one finished round of a stored match up again, without playing the rounds before it."""

from typing import Annotated

from fastapi import Depends, Path

from app.ledger.matches import MatchRecord
from app.ledger.rounds import finished_rounds, moves_of
from app.ledger.routes.matches import MatchInPath
from app.platform.database import Database
from app.platform.errors import Refusal
from engine.games import find_game
from engine.past_round import PastRound
from engine.shuffle import Chance, first_dealer
from engine.types import Json


async def _finished_round(record: MatchInPath, round: Annotated[int, Path(ge=1)]) -> int:
    if round > len(record.scores):
        raise Refusal.ROUND_NOT_OVER()
    return round


FinishedRound = Annotated[int, Depends(_finished_round)]


def require_seat(record: MatchRecord, seat: int | None) -> None:
    if seat is not None and seat >= len(record.players):
        raise Refusal.NO_SUCH_SEAT()


async def past_round(
    database: Database, record: MatchRecord, round: int
) -> tuple[PastRound, list[Json]]:
    """The round before its first move, and the moves that were made."""
    rounds, players = await finished_rounds(database, record.id), len(record.players)
    try:
        game = find_game(record.game, rounds.rules_version)
        rules = game.rules.model_validate(record.rules)
    except ValueError:
        raise Refusal.REPLAY_RETIRED() from None
    first = rounds.first_dealer
    first = first_dealer(rounds.seed, players) if first is None else first
    dealer, chance = (first + round - 1) % players, Chance(rounds.seed, round)
    return PastRound(game, rules, players, dealer, chance), await moves_of(database, rounds, round)
