"""The current round of a match against bots, kept so that it can be played again up to a point."""

from copy import deepcopy
from typing import NamedTuple

from engine import Match
from engine.games import AnyGame
from engine.types import Json


class Made(NamedTuple):
    seq: int
    seat: int
    move: Json
    stand_in: bool


class RoundSoFar:
    __slots__ = ("_game", "_start", "moves")

    def __init__(self, game: AnyGame, engine: Match) -> None:
        """`engine` is about to begin the round."""
        self._game = game
        self._start = self._copy(engine)
        self.moves: list[Made] = []

    def start(self) -> Match:
        return self._copy(self._start)

    def since_choice(self, seat: int) -> int:
        """How many moves must go to undo the seat's last choice, or 0 if it can't be undone.

        A cut stands, with all before it: Verify holds the deal to the cut that was seen.
        """
        for count, made in enumerate(reversed(self.moves), 1):
            if made.move["type"] in self._game.moves[self._game.opening_phase]:
                break
            if made.seat == seat and made.move not in self._game.silence.values():
                return count
        return 0

    def _copy(self, engine: Match) -> Match:
        return deepcopy(engine, {id(self._game): self._game})
