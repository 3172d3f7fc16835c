"""Sets a stored match's finished rounds up again: one by itself, or each in its turn."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Path

from app.ledger.moves import moves_of
from app.ledger.records import Found
from app.ledger.routes.matches import MatchInPath
from app.platform.cpu_time import Slices
from app.platform.database import Database
from app.platform.errors import Refusal
from engine import Match, Outcome
from engine.games import find_game
from engine.past_round import PastRound
from engine.shuffle import Chance, seed_hash
from engine.types import Json


async def _finished_round(found: MatchInPath, round: Annotated[int, Path(ge=1)]) -> int:
    if found.match.real_cards:
        raise Refusal.NO_REPLAY()
    if round > len(found.part.rounds):
        raise Refusal.ROUND_NOT_OVER()
    return round


FinishedRound = Annotated[int, Depends(_finished_round)]


def require_seat(found: Found, seat: int | None) -> None:
    if seat is not None and seat >= len(found.part.holders):
        raise Refusal.NO_SUCH_SEAT()


async def past_round(database: Database, found: Found, round: int) -> tuple[PastRound, list[Json]]:
    """The round before its first move, and the moves that were made."""
    match, part = _begin(found), found.part
    game = find_game(match.game, part.rules_version)
    dealer = (match.view(None)["dealer"] + round - 1) % match.players
    rules = game.rules.model_validate(part.rules)
    table = PastRound(game, rules, match.players, dealer, Chance(part.seed, round))
    return table, await moves_of(database, found, round)


class Rerun:
    def __init__(self, database: Database, found: Found, slices: Slices) -> None:
        self.match = _begin(found)
        self._database = database
        self._found = found
        self._slices = slices

    async def play_round(self, watch: Callable[[Outcome], None] = lambda outcome: None) -> Json:
        """The next round's deals and moves. `watch` is called after each move."""
        match, number = self.match, self.match.round
        moves = await moves_of(self._database, self._found, number)
        deals: list[Json] = []
        for index, each in enumerate(moves):
            if match.is_opening:
                seed = Chance(self._found.part.seed, number).seed(len(deals))
                deal = {"seed": seed.hex(), "seed_hash": seed_hash(seed), "move": index + 1}
                deal |= {"dealer": match.view(None)["dealer"], "cut_at": each["move"]["at"]}
                deals.append(deal)
            watch(match.play(each["seat"], each["move"]))
            await self._slices.breathe()
        return {"round": number, "deals": deals, "moves": moves}


def _begin(found: Found) -> Match:
    try:
        return found.part.begin(found.match.game)
    except ValueError:
        # This release lacks the game, the version or one of the house rules.
        raise Refusal.REPLAY_RETIRED() from None
