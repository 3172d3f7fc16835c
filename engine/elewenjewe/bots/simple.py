"""The two bots that never look ahead."""

from itertools import combinations
from random import Random

from engine.cards import JOKER, Card
from engine.elewenjewe.captures import biggest, takes_all
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import RANK_OF, tally
from engine.game import Sight
from engine.types import Json

# How often `easy` stops to work out the biggest capture of a card.
THOROUGHNESS = 0.4


def baseline(sight: Sight[Rules], rng: Random) -> Json:
    """Always takes the most cards, or trails at random. Others are measured by it: leave it be."""
    return _take_most({card: _biggest(sight, card) for card in sight.view["hand"]}, rng)


def easy(sight: Sight[Rules], rng: Random) -> Json:
    """A beginner, who sees a match or a sum of two, and often misses that there is more."""
    seen = {}
    for card in sight.view["hand"]:
        thorough = card == JOKER or rng.random() < THOROUGHNESS
        seen[card] = _biggest(sight, card) if thorough else _first_sight(sight, card)
    return _take_most(seen, rng)


def _biggest(sight: Sight[Rules], card: Card) -> list[Card]:
    piles = [pile["cards"] for pile in sight.view["piles"]]
    return biggest(sight.rules, card, sight.view["table"], piles)


def _first_sight(sight: Sight[Rules], card: Card) -> list[Card]:
    loose = [other for other in sight.view["table"] if other != JOKER]
    for how_many in (1, 2):
        for cards in combinations(loose, how_many):
            if takes_all(sight.rules, RANK_OF[card], tally(cards)):
                return list(cards)
    return []


def _take_most(seen: dict[Card, list[Card]], rng: Random) -> Json:
    card = max(seen, key=lambda card: len(seen[card]))
    if seen[card]:
        return {"type": "capture", "card": card, "cards": seen[card]}
    return {"type": "trail", "card": rng.choice(list(seen))}
