"""What each play is worth, by the rest of the deal against guesses at the other hands."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from engine.elewenjewe.bots.board import Play, Reach, is_crowded, read_hand
from engine.elewenjewe.bots.every_play import as_play
from engine.elewenjewe.bots.judgement import Judgement
from engine.elewenjewe.bots.memory import unseen_ranks
from engine.elewenjewe.bots.plan import Plan
from engine.elewenjewe.bots.reading import Reading
from engine.elewenjewe.coach.claims import is_wrong
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import tally
from engine.game import Sight
from engine.types import Json

_GUESSES = 120


def as_made(sight: Sight[Rules], move: Json) -> tuple[Json, int]:
    """A move and its penalty. A wrong claim is taken to be challenged, which makes it a trail."""
    if move["type"] == "capture" and is_wrong(sight, move):
        return {"type": "trail", "card": move["card"]}, sight.rules.penalties.wrong_capture
    return move, 0


def play_of(sight: Sight[Rules], move: Json) -> Play:
    made, penalty = as_made(sight, move)
    play = as_play(made, sight.seat, sight.view)
    return play._replace(points=play.points - penalty)


class Worth:
    def __init__(self, sight: Sight[Rules], reach: Reach, rng: Random) -> None:
        view = sight.view
        self._hand, opponents = read_hand(view), len(view["hand_counts"]) - 1
        unseen = unseen_ranks(sight, sight.events)
        theirs = Judgement(reach, [*unseen_ranks(sight, ()), *self._hand], opponents)
        self._guessed = Reading(sight, reach, theirs).guesses(unseen, rng)
        self._plan = Plan(sight, reach, theirs, unseen)
        self._how_many = _GUESSES // min(2, opponents)
        miscounted = len(unseen) + len(self._hand) < sum(view["hand_counts"])
        self._looks_ahead = not (miscounted or is_crowded(tally(view["table"])))

    def sample(self, plays: Sequence[Play]) -> dict[Play, float]:
        """Each play's expected lead, against fresh guesses."""
        if not self._looks_ahead:
            return {play: play.points for play in plays}
        guesses = list(islice(self._guessed, self._how_many))
        return {play: self._plan.value(play, self._hand, guesses) / len(guesses) for play in plays}
