"""Counts cards, tries hundreds of plans in thousands of futures, and gives nothing away."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from random import Random

from engine.cards import Card
from engine.conquer.bots import normal
from engine.conquer.bots.face_up import base_or_swap, take_to_swap
from engine.conquer.bots.futures import FUTURES, Futures, Mask, Trial, every_nth
from engine.conquer.bots.memory import Memory
from engine.conquer.bots.openings import openings_to_take
from engine.conquer.bots.outlook import Outlook, fitting_openings
from engine.conquer.bots.plans import Prospects
from engine.conquer.bots.table import connection, cut_or_call
from engine.conquer.bots.wins import winning_move
from engine.conquer.changes import faces_beyond
from engine.conquer.labels import plain_card
from engine.conquer.rules import Rules
from engine.conquer.shapes import SHORTEST
from engine.conquer.tricks import Trick
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

_PLANS_TRIED = 400
_FEWEST_PAIRS = 1
_OPENINGS_TRIED, _ADDITIONS_TRIED = 4, 2
# A new deal needs another player with a poor hand, so it helps only a hand that is as poor.
_MONTE_AT = 10.4
# What each trick that a throw may complete costs, against a player who has opened, and against one
# who has not and has had so many turns. About twice how often such a throw loses against `normal`.
_FEEDING_OPENED, _FEEDING_CLOSED, _TURNS_TO_RIPEN = 0.17, 0.08, 16
# The share of its chances that it loses for each live card that its opening lets others add.
_EXPOSURE = 0.03
# The share of its chances that it gives up to take a place on the table before another does.
_BLOCKING = 0.1
# How much sooner a game ends once another player has opened.
_PACE_OPENED = 1.5
# Set against a loss, a double game gains about a third more than a plain win. So one future in
# three counts twice for pairs.
_DOUBLE_BONUS = every_nth(3)


def play(sight: Sight[Rules], rng: Random) -> Json:
    view, phase = sight.view, sight.view["phase"]
    if phase == "cut":
        return cut_or_call(view, rng)
    if phase == "call":
        # Fewer wild cards leave less to luck.
        fewest = min(len(call["wild"]) for call in view["calls"])
        calls = [call for call in view["calls"] if len(call["wild"]) == fewest]
        return cut_or_call(view | {"calls": calls}, rng)
    turn = Turn.seen(sight)
    if phase in ("look", "monte"):
        return normal.judge_deal(turn, phase, _MONTE_AT)[0]
    if move := winning_move(sight, turn):
        return move
    if phase == "draw":
        return _take(sight, turn, rng) or {"type": "draw"}
    memory = Memory(sight, turn)
    if view["base"] or turn.rules.swap_wild:
        outlook = Outlook.of(turn, memory.unseen, len(turn.hand) - 1)
        if advised := base_or_swap(turn, outlook, memory.unseen, view["base"]):
            return advised[0]
    trial = _futures(sight, turn, memory, rng).trial(draws_now=False)
    chances = _chances_by_throw(turn, memory, trial)
    return _add(turn, memory, trial, max(chances.values())) or _throw(view, turn, memory, chances)


def _futures(sight: Sight[Rules], turn: Turn, memory: Memory, rng: Random) -> Futures:
    others_opened = sum(sight.view["opened"]) > turn.opened
    return Futures(memory, turn.wild, _PACE_OPENED if others_opened else 1, rng)


def _add(turn: Turn, memory: Memory, trial: Trial, chance: float) -> Json | None:
    """Adds a card that it can spare: a trick's fourth card shuts its owner out of it."""
    plain = [card for card in turn.last_throws if card not in turn.wild]
    moves = [move for card in plain for move in turn.places(card)[0]]
    # A card on a longer run would only open a new place for the others.
    moves = [move for move in moves if len(turn.tricks[move["trick"]].cards) == SHORTEST]
    for move in moves[:_ADDITIONS_TRIED]:
        after, _ = turn.add(move["card"], move["trick"], move.get("end"))
        if max(_chances_by_throw(after, memory, trial).values()) > chance * (1 - _BLOCKING):
            return move
    return None


def _throw(view: Json, turn: Turn, memory: Memory, chances: dict[Card, float]) -> Json:
    feeding = _feeding(view, memory.next_seat)

    def merit(card: Card) -> tuple[bool, float, float]:
        chance = chances[card] * (1 - feeding * min(3, memory.temptation(card)))
        return card not in turn.wild, chance, -connection(card, turn)

    return {"type": "discard", "card": max(turn.throws, key=merit)}


def _feeding(view: Json, next_seat: int) -> float:
    """The share of its chances that it loses for each trick that its throw completes."""
    players = len(view["opened"])
    ripeness = min(1.0, view["discard_count"] / players / _TURNS_TO_RIPEN)
    feeding = _FEEDING_OPENED if view["opened"][next_seat] else _FEEDING_CLOSED * ripeness
    return feeding / (players - 1)


def _take(sight: Sight[Rules], turn: Turn, rng: Random) -> Json | None:
    """Takes the discard if that goes out in more futures than a draw does."""
    card, places = sight.view["discard"], len(turn.hand)
    if not sight.view["can_take"]:
        return None
    found = [[]] if turn.opened else openings_to_take(turn, card)
    if not found:
        return None
    memory = Memory(sight, turn)
    if advised := take_to_swap(turn, card, memory.unseen):
        return advised[0]
    outlook = Outlook.of(turn.holding(card), memory.unseen, places)
    if outlook.cost >= Outlook.of(turn, memory.unseen, places).cost:
        return None
    futures = _futures(sight, turn, memory, rng)
    drawing = _successes(Prospects(turn, memory.unseen, places), futures.trial(draws_now=True))
    best, move = _share(*drawing.values()), None
    taking = futures.trial(draws_now=False)
    for tricks in fitting_openings(turn, found, outlook, _OPENINGS_TRIED):
        after = turn.take(card, tricks)
        chance = max(_chances_by_throw(after, memory, taking).values())
        chance *= (1 - _EXPOSURE) ** _cards_invited(after.tricks[len(turn.tricks) :], turn, memory)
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
