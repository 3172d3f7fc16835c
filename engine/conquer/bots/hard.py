"""Counts cards, tries hundreds of plans in thousands of futures, and gives nothing away."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.cards import Card
from engine.conquer.bots import normal
from engine.conquer.bots.chances import (
    chance_by_drawing,
    chances_by_throw,
    cover,
    futures_of,
    safety,
)
from engine.conquer.bots.face_up import base_or_swap, take_to_swap
from engine.conquer.bots.futures import Trial
from engine.conquer.bots.memory import Memory
from engine.conquer.bots.openings import openings_to_take
from engine.conquer.bots.outlook import Outlook, fitting_openings
from engine.conquer.bots.table import connection, cut_or_call
from engine.conquer.bots.wins import winning_move
from engine.conquer.rules import Rules
from engine.conquer.shapes import SHORTEST
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

_OPENINGS_TRIED, _ADDITIONS_TRIED = 4, 2
# A new deal needs another player with a poor hand, so it helps only a hand that is as poor.
_MONTE_AT = 10.4
# The share of its chances that it gives up to take a place on the table before another does.
_BLOCKING = 0.1


def play(sight: Sight[Rules], rng: Random) -> Json:
    view, phase = sight.view, sight.view["phase"]
    if phase == "cut":
        return cut_or_call(view, rng)
    if phase == "call":
        # Fewer wild cards leave less to luck.
        fewest = min(len(call["wild"]) for call in view["calls"])
        calls = [call for call in view["calls"] if len(call["wild"]) == fewest]
        return cut_or_call(view | {"calls": calls}, rng)
    if phase in ("look", "monte"):
        return normal.judge_deal(Turn.seen(sight), phase, _MONTE_AT)[0]
    return take_turn(sight, rng, Memory, safety)


def take_turn(
    sight: Sight[Rules],
    rng: Random,
    remember: Callable[[Sight[Rules], Turn], Memory],
    safety_of: Callable[[Json, Memory, Card], float],
) -> Json:
    """The next move of a turn, given a way to count the cards and a way to judge a throw."""
    view, turn = sight.view, Turn.seen(sight)
    if move := winning_move(sight, turn):
        return move
    memory = remember(sight, turn)
    if view["phase"] == "draw":
        return _take(sight, turn, memory, rng) or {"type": "draw"}
    if view["base"] or turn.rules.swap_wild:
        outlook = Outlook.of(turn, memory.unseen, len(turn.hand) - 1)
        if advised := base_or_swap(turn, outlook, memory.unseen, view["base"]):
            return advised[0]
    trial = futures_of(sight, turn, memory, rng).trial(draws_now=False)
    chances = chances_by_throw(turn, memory, trial)
    added = _add(turn, memory, trial, max(chances.values()))
    return added or _throw(turn, chances, partial(safety_of, view, memory))


def _add(turn: Turn, memory: Memory, trial: Trial, chance: float) -> Json | None:
    """Adds a card that it can spare: a trick's fourth card shuts its owner out of it."""
    plain = [card for card in turn.last_throws if card not in turn.wild]
    moves = [move for card in plain for move in turn.places(card)[0]]
    # A card on a longer run would only open a new place for the others.
    moves = [move for move in moves if len(turn.tricks[move["trick"]].cards) == SHORTEST]
    for move in moves[:_ADDITIONS_TRIED]:
        after, _ = turn.add(move["card"], move["trick"], move.get("end"))
        if max(chances_by_throw(after, memory, trial).values()) > chance * (1 - _BLOCKING):
            return move
    return None


def _throw(turn: Turn, chances: dict[Card, float], safety_of: Callable[[Card], float]) -> Json:
    def merit(card: Card) -> tuple[bool, float, float]:
        chance = chances[card] * safety_of(card)
        return card not in turn.wild, chance, -connection(card, turn)

    return {"type": "discard", "card": max(turn.throws, key=merit)}


def _take(sight: Sight[Rules], turn: Turn, memory: Memory, rng: Random) -> Json | None:
    """Takes the discard if that goes out in more futures than a draw does."""
    card, places = sight.view["discard"], len(turn.hand)
    if not sight.view["can_take"]:
        return None
    found = [[]] if turn.opened else openings_to_take(turn, card)
    if not found:
        return None
    if advised := take_to_swap(turn, card, memory.unseen):
        return advised[0]
    outlook = Outlook.of(turn.holding(card), memory.unseen, places)
    if outlook.cost >= Outlook.of(turn, memory.unseen, places).cost:
        return None
    futures = futures_of(sight, turn, memory, rng)
    best, move = chance_by_drawing(turn, memory, futures), None
    taking = futures.trial(draws_now=False)
    for tricks in fitting_openings(turn, found, outlook, _OPENINGS_TRIED):
        after = turn.take(card, tricks)
        chance = max(chances_by_throw(after, memory, taking).values())
        chance *= cover(after.tricks[len(turn.tricks) :], turn, memory)
        if chance > best:
            best, move = chance, {"type": "take", "tricks": tricks}
    return move
