"""What each play is worth, by the rest of the deal against guesses at the other hands."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from engine.cards import JOKER
from engine.elewenjewe.bots.board import Heap, Play, Reach, is_crowded, read_hand, read_table, trail
from engine.elewenjewe.bots.judgement import Judgement
from engine.elewenjewe.bots.memory import unseen_ranks
from engine.elewenjewe.bots.plan import Plan
from engine.elewenjewe.bots.reading import Reading
from engine.elewenjewe.coach.claims import is_wrong
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import RANK_OF, tally
from engine.game import Sight
from engine.types import Json

_GUESSES = 120


def as_play(sight: Sight[Rules], move: Json) -> Play:
    """A wrong claim is taken to be challenged, so it is a trail that costs its penalty."""
    view, rank = sight.view, RANK_OF[move["card"]]
    loose, piles = read_table(view)
    if move["type"] == "trail":
        return trail(rank, loose, piles)
    named = move["cards"]
    if move["type"] == "build":
        built = Heap(sight.seat, tally([move["card"], *named]))
        return Play("build", rank, 0, loose - tally(named), (*piles, built))
    if is_wrong(sight, move):
        return trail(rank, loose, piles)._replace(points=-sight.rules.penalties.wrong_capture)
    left = [card for card in view["table"] if card not in named and card != JOKER]
    both = zip(piles, view["piles"], strict=True)
    standing = tuple(heap for heap, pile in both if pile["cards"][0] not in named)
    return Play("capture", rank, 1 + len(named), tally(left), standing)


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
