"""A club player's judgement of a play: its points, the likely replies, and the turn after."""

from collections import Counter
from collections.abc import Iterable
from math import comb
from typing import NamedTuple

from engine.elewenjewe.bots.board import (
    Hand,
    Heaps,
    Play,
    Reach,
    best_points,
    scoops,
    trail,
    without,
)
from engine.elewenjewe.sums import JOKER_RANK, KING, TEN, Tally

# What a point is worth when an opponent wins it next.
REPLY = 0.55
# And when a card that is kept may win it a turn later: the best such card, and each of the others.
BEST_PROSPECT = 0.9
OTHER_PROSPECT = 0.2
# What a card is worth for being still in hand. High numbers take the most from a table that grows.
KEPT_PER_PIP = 0.08
KEPT_FACE = 0.3
KEPT_JOKER = {"all": 3.0, "one": 1.0}


class Outlook(NamedTuple):
    """What may follow a play, whichever cards its player keeps."""

    # Each reply with its chance. The last stands for every reply that takes nothing.
    replies: list[tuple[float, Play]]
    threat: float
    # By rank, the points to expect from it next turn. Filled as they are needed.
    prospects: dict[int, float]


class Judgement:
    def __init__(self, reach: Reach, unseen: Iterable[int], opponents: int) -> None:
        self._reach, self._unseen, self._opponents = reach, Counter(unseen), opponents
        self._outlooks: dict[tuple[Tally, Heaps, int], Outlook] = {}
        self._kept_worth = [KEPT_FACE if r > TEN else KEPT_PER_PIP * r for r in range(KING + 1)]
        self._kept_worth[JOKER_RANK] = KEPT_JOKER[reach.rules.joker_takes]

    def worth(self, play: Play, kept: Hand, against: int) -> float:
        """A play's worth in points, with `against` unseen cards in the hands that answer it."""
        replies, threat, known = self._outlook(play, against)
        worth, best = play.points - REPLY * threat / self._opponents, 0.0
        for rank in kept:
            worth += self._kept_worth[rank]
        for rank in set(kept):
            if rank not in known:
                known[rank] = sum(
                    chance * best_points(self._reach, rank, reply.loose, reply.piles)
                    for chance, reply in replies
                )
            worth += OTHER_PROSPECT * known[rank]
            best = max(best, known[rank])
        return worth + (BEST_PROSPECT - OTHER_PROSPECT) * best

    def weigh(self, hand: Hand, loose: Tally, piles: Heaps, against: int) -> dict[Play, float]:
        """The worth of each scoop and trail of a hand."""
        return {
            play: self.worth(play, without(hand, rank), against)
            for rank in dict.fromkeys(hand)
            for play in (*scoops(self._reach, rank, loose, piles), trail(rank, loose, piles))
        }

    def _outlook(self, play: Play, against: int) -> Outlook:
        key = (play.loose, play.piles, against)
        if key not in self._outlooks:
            found = (scoops(self._reach, rank, play.loose, play.piles) for rank in self._unseen)
            answers = filter(None, (max(each, default=None) for each in found))
            best_first = sorted(answers, key=lambda scoop: -scoop.points)
            chances = chances_of_first(self._unseen, [scoop.rank for scoop in best_first], against)
            replies = list(zip(chances, best_first, strict=True))
            threat = sum(chance * scoop.points for chance, scoop in replies)
            self._outlooks[key] = Outlook([*replies, (1 - sum(chances), play)], threat, {})
        return self._outlooks[key]


def chances_of_first(unseen: Counter[int], ranks: Iterable[int], held: int) -> list[float]:
    """For each rank in turn, the chance that so many unseen cards hold it and none before it.

    >>> chances_of_first(Counter({9: 1, 5: 1, 2: 2}), [9, 5], held=1)
    [0.25, 0.25]
    """
    left = unseen.total()
    held = min(held, left)
    hands = without_earlier = comb(left, held)
    chances = []
    for rank in ranks:
        left -= unseen[rank]
        without_this = comb(left, held)
        chances.append((without_earlier - without_this) / hands)
        without_earlier = without_this
    return chances
