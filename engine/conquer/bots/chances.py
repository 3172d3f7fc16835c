"""The chances that a hand goes out soon, by which `hard` and the coach judge a move."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from math import pow
from operator import or_
from random import Random

from engine.cards import Card
from engine.conquer.bots.danger import danger
from engine.conquer.bots.futures import FUTURES, Futures, Mask, Trial, every_nth
from engine.conquer.bots.memory import Memory
from engine.conquer.bots.plans import Prospects
from engine.conquer.changes import faces_beyond
from engine.conquer.labels import plain_card
from engine.conquer.rules import Rules
from engine.conquer.tricks import Trick
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

_PLANS_TRIED = 400
_FEWEST_PAIRS = 1
# A hand's chance of winning grows as about the cube root of its chance of going out soon, against
# one opponent. So a risk of losing at once weighs three times, and less against more.
_CAUTION = 2.0
# The share of its chances that it loses for each live card that its opening lets others add.
_EXPOSURE = 0.03
# How much sooner a game ends once another player has opened.
_PACE_OPENED = 1.5
# Set against a loss, a double game gains about a third more than a plain win. So one future in
# three counts twice for pairs.
_DOUBLE_BONUS = every_nth(3)


def futures_of(sight: Sight[Rules], turn: Turn, memory: Memory, rng: Random) -> Futures:
    others_opened = sum(sight.view["opened"]) > turn.opened
    return Futures(memory, turn.wild, _PACE_OPENED if others_opened else 1, rng)


def chance_by_drawing(turn: Turn, memory: Memory, futures: Futures) -> float:
    """The share of futures in which a hand goes out that draws from the stock now."""
    prospects = Prospects(turn, memory.unseen, len(turn.hand))
    return _share(*_successes(prospects, futures.trial(draws_now=True)).values())


def safety(view: Json, memory: Memory, throw: Card) -> float:
    """The share of its chances that a hand keeps, given what its throw may hand the next player."""
    opponents = len(view["opened"]) - 1
    return pow(1 - danger(view, memory, throw), 1 + _CAUTION / opponents)


def cover(tricks: Sequence[Trick], turn: Turn, memory: Memory) -> float:
    """The share of its chances that a hand keeps, given what others may add to these tricks."""
    return (1 - _EXPOSURE) ** _cards_invited(tricks, turn, memory)


def chances_by_throw(turn: Turn, memory: Memory, trial: Trial) -> dict[Card, float]:
    """For each card, the share of futures in which the hand goes out without it."""
    prospects = Prospects(turn, memory.unseen, len(turn.hand) - 1)
    masks: dict[Card, list[Mask]] = {card: [] for card in turn.throws}
    for spare, mask in _successes(prospects, trial).items():
        for card in prospects.groups.cards(spare):
            masks.get(card, []).append(mask)
    return {card: _share(*found) for card, found in masks.items()}


def _successes(prospects: Prospects, trial: Trial) -> dict[int, Mask]:
    """The futures in which the best plans go out, by the cards that they can spare."""
    found: dict[int, Mask] = defaultdict(int)
    # A match of one game is won by any win.
    counted_twice = _DOUBLE_BONUS if prospects.turn.rules.rounds > 1 else 0
    for plan in prospects.plans(_PLANS_TRIED, _FEWEST_PAIRS):
        mask = trial.goes_out(plan, prospects.wilds, prospects.turn.needed)
        found[plan.spare] |= mask | (mask & counted_twice) << FUTURES if plan.is_pairs else mask
    return found


def _share(*masks: Mask) -> float:
    return reduce(or_, masks, 0).bit_count() / FUTURES


def _cards_invited(tricks: Sequence[Trick], turn: Turn, memory: Memory) -> int:
    """How many unseen cards would fit these tricks."""
    return sum(
        memory.unseen[plain_card(faces[0], turn.wild)]
        for trick in tricks
        for _, faces in faces_beyond(trick, turn.wild)
        if faces and len(trick.cards) < trick.longest
    )
