"""Counts cards, tries hundreds of plans in thousands of futures, and gives nothing away."""

from collections import defaultdict
from functools import reduce
from itertools import islice
from operator import or_
from random import Random

from engine.cards import Card
from engine.conquer.bots import normal
from engine.conquer.bots.futures import FUTURES, Futures, Mask, Trial, every_nth
from engine.conquer.bots.memory import Memory
from engine.conquer.bots.openings import openings
from engine.conquer.bots.plans import Prospects
from engine.conquer.bots.table import connection, cut_or_call, winning_move
from engine.conquer.rules import Rules
from engine.conquer.tricks import faces_beyond
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.phrases import Json

_PLANS_TRIED = 400
_OPENINGS_TRIED = 3
# Whoever calls monte has a poor hand, so only one that is nearly as poor gains by agreeing.
_AGREES_AT = 10.4
# A throw is this dangerous to a player who has opened, or who has had so many turns.
_FEEDING, _TURNS_TO_RIPEN = 0.25, 20
# The share of its chances that it loses for each place that its opening offers to the others.
_EXPOSURE = 0.04
# Set against a loss, a double game gains about a third more than a plain win. So one future in
# three counts twice for pairs.
_DOUBLE_BONUS = every_nth(3)


def play(sight: Sight[Rules], rng: Random) -> Json:
    view, phase = sight.view, sight.view["phase"]
    if phase in ("cut", "call"):
        return cut_or_call(view, rng)
    turn = Turn.seen(sight)
    if phase in ("look", "monte"):
        return normal.judge_deal(turn, phase, _AGREES_AT)[0]
    if move := winning_move(sight, turn):
        return move
    if phase == "draw":
        return _take(sight, turn, rng) or {"type": "draw"}
    # Cards left in hand cost nothing, and on the table they would help the others. So it lays none.
    memory = Memory(sight, turn)
    chances = _chances_by_throw(turn, memory, Futures(memory, turn.wild, rng).trial(False))
    feeding = _feeding(view, memory.next_seat)

    def merit(card: Card) -> tuple[bool, float, float]:
        chance = chances.get(card, 0) * (1 - feeding * min(2, memory.temptation(card)))
        return card not in turn.wild, chance, -connection(card, turn)

    return {"type": "discard", "card": max(turn.throws, key=merit)}


def _feeding(view: Json, next_seat: int) -> float:
    """The share of its chances that it loses for each trick that its throw completes."""
    players = len(view["opened"])
    turns = _TURNS_TO_RIPEN if view["opened"][next_seat] else view["discard_count"] / players
    return _FEEDING * min(1.0, turns / _TURNS_TO_RIPEN) / (players - 1)


def _take(sight: Sight[Rules], turn: Turn, rng: Random) -> Json | None:
    """Takes the discard if that goes out in more futures than a draw does."""
    card, places = sight.view["discard"], len(turn.hand)
    if not sight.view["can_take"]:
        return None
    found = [[]] if turn.opened else openings(turn)
    if not found:
        return None
    memory = Memory(sight, turn)
    outlook = normal.Outlook.of(turn.holding(card), memory.unseen, places)
    if outlook.cost >= normal.Outlook.of(turn, memory.unseen, places).cost:
        return None
    futures = Futures(memory, turn.wild, rng)
    drawing = _successes(Prospects(turn, memory.unseen, places), futures.trial(True))
    best, move = _share(*drawing.values()), None
    taking = futures.trial(False)
    for tricks in normal.fitting_openings(turn, found, outlook, _OPENINGS_TRIED):
        after = turn.take(card, tricks)
        chance = max(_chances_by_throw(after, memory, taking).values())
        chance *= (1 - _EXPOSURE) ** _places_offered(after, len(turn.tricks))
        if chance > best:
            best, move = chance, {"type": "take", "tricks": tricks}
    return move


def _chances_by_throw(turn: Turn, memory: Memory, trial: Trial) -> dict[Card, float]:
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
    for plan in islice(prospects.plans(), _PLANS_TRIED):
        mask = trial.goes_out(plan, prospects.wilds)
        found[plan.spare] |= mask | (mask & counted_twice) << FUTURES if plan.is_pairs else mask
    return found


def _share(*masks: Mask) -> float:
    return reduce(or_, masks, 0).bit_count() / FUTURES


def _places_offered(turn: Turn, first_new: int) -> float:
    # A set's last card has half the use of a run's end, where one card leads to another.
    return sum(
        1 if end else 0.5
        for trick in turn.tricks[first_new:]
        for end, faces in faces_beyond(trick, turn.wild)
        if faces and len(trick.cards) < trick.longest
    )
