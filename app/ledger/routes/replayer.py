"""Plays a stored match's finished rounds again, a few moves at a time."""

from collections.abc import Callable

from app.ledger.moves import moves_of
from app.ledger.records import Found
from app.platform.cpu_time import Slices
from app.platform.database import Database
from app.platform.errors import Refusal
from engine import Match, Outcome
from engine.shuffle import Chance, seed_hash
from engine.types import Json


class Rerun:
    def __init__(self, database: Database, match: Match, found: Found, slices: Slices) -> None:
        self.match = match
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


def rerun(database: Database, found: Found, slices: Slices) -> Rerun:
    try:
        return Rerun(database, found.part.begin(found.match.game), found, slices)
    except ValueError:
        # This release lacks the game, the version or one of the house rules.
        raise Refusal.REPLAY_RETIRED() from None
