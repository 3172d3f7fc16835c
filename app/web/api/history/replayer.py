"""Plays a stored match's finished rounds again, a few moves at a time."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from app.common.errors import Refusal
from app.store.database import Database
from app.store.history.matches import MatchRecord
from app.store.history.rounds import Rounds, finished_rounds, moves_of
from engine import Match, Outcome
from engine.shuffle import Chance, seed_hash
from engine.types import Json

# The rooms get the event loop back this often. A thread would hold the GIL for longer.
_SLICE_SECONDS = 0.001
# Reruns take turns, so that many at once delay a move no more than one does.
_turn = asyncio.Lock()


class Rerun:
    def __init__(self, database: Database, match: Match, rounds: Rounds) -> None:
        self.match = match
        self._database = database
        self._rounds = rounds

    async def play_round(self, watch: Callable[[Outcome], None] = lambda outcome: None) -> Json:
        """The next round's deals and moves. `watch` is called after each move."""
        match, number = self.match, self.match.round
        moves = await moves_of(self._database, self._rounds, number)
        deals: list[Json] = []
        pause_at = time.perf_counter() + _SLICE_SECONDS
        for index, each in enumerate(moves):
            if match.phase == "cut":
                seed = Chance(self._rounds.seed, number).seed(len(deals))
                deal = {"seed": seed.hex(), "seed_hash": seed_hash(seed), "move": index + 1}
                deal |= {"dealer": match.view(None)["dealer"], "cut_at": each["move"]["at"]}
                deals.append(deal)
            watch(match.play(each["seat"], each["move"]))
            if time.perf_counter() > pause_at:
                await asyncio.sleep(0)
                pause_at = time.perf_counter() + _SLICE_SECONDS
        return {"round": number, "deals": deals, "moves": moves}


@asynccontextmanager
async def rerun(database: Database, record: MatchRecord) -> AsyncIterator[Rerun]:
    rounds = await finished_rounds(database, record.id)
    players, version = len(record.players), rounds.rules_version
    try:
        match = Match.start(
            record.game,
            players,
            record.rules,
            rounds.seed,
            version=version,
            dealer=rounds.first_dealer,
        )
    except ValueError:
        # This release lacks the game, the version or one of the house rules.
        raise Refusal.REPLAY_RETIRED() from None
    async with _turn:
        yield Rerun(database, match, rounds)
