"""Guesses at the other hands, which fit the cards seen and the way that each seat has played."""

from collections.abc import Iterator
from itertools import accumulate
from math import exp
from random import Random
from typing import NamedTuple

from engine.elewenjewe.bots.board import Hand, Reach, best_points, is_crowded
from engine.elewenjewe.bots.judgement import Judgement
from engine.elewenjewe.bots.memory import Seen, recall
from engine.elewenjewe.rules import Rules
from engine.game import Sight

# Anyone may overlook a scoop, or play on a whim, so no hand is ever ruled out.
WHIM = 0.01
# A careful player makes a play e times less often for being worse by this many points.
SLACK = 0.15
# The share of its choices in which a careful player takes the most that it can.
CAREFUL_BUT_GREEDY = 0.75
SWAPS_PER_CARD = 3


class Holding(NamedTuple):
    """A seat as it might be. A greedy one takes the most that it can, or trails its first card."""

    hand: Hand
    careful: bool


Guess = tuple[Holding, ...]
# How well a careful player, and a greedy one, would explain a seat's turns.
Fit = tuple[float, float]


class Reading:
    def __init__(self, sight: Sight[Rules], reach: Reach, judgement: Judgement) -> None:
        self._reach, self._judgement = reach, judgement
        self._held = list(sight.view["hand_counts"])
        self._held[sight.seat] = 0
        deals = recall(sight)
        seats = range(len(self._held))
        by_seat = [[[turn for turn in deal if turn.seat == s] for deal in deals] for s in seats]
        self._turns = [own[-1] for own in by_seat]
        self._greed = [self._odds_of_greed(own[:-1]) for own in by_seat]
        self._fits: dict[tuple[int, Hand], Fit] = {}

    def guesses(self, unseen: list[int], rng: Random) -> Iterator[Guess]:
        """A Metropolis walk: swap two unseen cards, and keep the swap as often as it fits."""
        pool = rng.sample(unseen, len(unseen))
        owners = [seat for seat, held in enumerate(self._held) for _ in range(held)]
        places = [
            slice(end - n, end) for n, end in zip(self._held, accumulate(self._held), strict=True)
        ]

        def fit(seat: int) -> Fit:
            return self._fit(seat, tuple(sorted(pool[places[seat]])))

        fits = {seat: fit(seat) for seat in range(len(places))}
        while True:
            for first in [*range(len(owners))] * SWAPS_PER_CARD:
                second = int(rng.random() * len(pool))
                pool[first], pool[second] = pool[second], pool[first]
                changed, odds = {}, 1.0
                for seat in {owners[first], *owners[second : second + 1]}:
                    changed[seat] = fit(seat)
                    odds *= sum(changed[seat]) / sum(fits[seat])
                if rng.random() < odds:
                    fits |= changed
                else:
                    pool[first], pool[second] = pool[second], pool[first]
            yield tuple(_holding(pool[places[seat]], fit, rng) for seat, fit in fits.items())

    def styles(self, hands: list[list[int]], rng: Random) -> Iterator[Guess]:
        """Guesses at how these very hands will be played."""
        fits = [self._fit(seat, tuple(sorted(hand))) for seat, hand in enumerate(hands)]
        while True:
            yield tuple(
                _holding(rng.sample(hand, len(hand)), fit, rng)
                for hand, fit in zip(hands, fits, strict=True)
            )

    def _fit(self, seat: int, hand: Hand) -> Fit:
        if (seat, hand) not in self._fits:
            careful, greedy = 1.0, self._greed[seat]
            for turn, held in _hands_at(self._turns[seat] if hand else [], hand):
                careful *= WHIM + self._if_careful(turn, held)
                greedy *= WHIM + self._if_greedy(turn, held)
            self._fits[seat, hand] = careful, greedy
        return self._fits[seat, hand]

    def _if_careful(self, turn: Seen, hand: Hand) -> float:
        worths = self._judgement.weigh(hand, turn.loose, (), turn.against)
        best = max(worths.values())
        likings = {play: exp((worth - best) / SLACK) for play, worth in worths.items()}
        made = (turn.rank, bool(turn.points))
        chosen = (v for play, v in likings.items() if (play.rank, bool(play.points)) == made)
        return sum(chosen) / sum(likings.values())

    def _if_greedy(self, turn: Seen, hand: Hand) -> float:
        points = [best_points(self._reach, rank, turn.loose, ()) for rank in hand]
        if max(points) > turn.points:
            return 0
        return min(1, hand.count(turn.rank) / points.count(max(points)))

    def _odds_of_greed(self, deals: list[list[Seen]]) -> float:
        """A finished deal shows a seat's whole hand, and so whether it ever held back."""
        odds = 1.0
        for turns in deals:
            for turn, hand in _hands_at(turns, ()):
                if len(hand) > 1:
                    odds *= 1 / CAREFUL_BUT_GREEDY if self._if_greedy(turn, hand) else WHIM
        return odds


def _holding(hand: list[int], fit: Fit, rng: Random) -> Holding:
    careful, greedy = fit
    return Holding(tuple(hand), rng.random() * (careful + greedy) < careful)


def _hands_at(turns: list[Seen], hand: Hand) -> Iterator[tuple[Seen, Hand]]:
    """Each turn that tells something, with the hand then held by a seat that now holds this."""
    for turn in reversed(turns):
        hand = (*hand, turn.rank)
        if not turn.with_pile and not is_crowded(turn.loose):
            yield turn, hand
