"""A club player: it settles on the best plan for its hand, from the view alone, and says why."""

from collections import Counter
from random import Random
from typing import NamedTuple, Self, TypeAlias

from engine.cards import Card, show
from engine.conquer.bots.openings import openings, upset
from engine.conquer.bots.plans import Plan, Prospects
from engine.conquer.bots.table import connection, cut_or_call, unseen_cards, winning_move
from engine.conquer.going_out import is_double
from engine.conquer.labels import Label, plain_card
from engine.conquer.phrases import HintReason
from engine.conquer.rules import HAND_SIZE, Rules
from engine.conquer.shapes import LONGEST_LAID
from engine.conquer.tricks import read_trick
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

Advised: TypeAlias = tuple[Json, Json]

# Costs of a dealt hand: about one hand in twelve is worse than the first, one in three the second.
_CALLS_MONTE_AT, _AGREES_AT = 11.1, 8.9
# How much cheaper the discard must make the plan to be worth a draw, and worth opening as well.
_WORTH_TAKING, _WORTH_OPENING = 1.0, 1.5
_FEWEST_PAIRS = 3
_PLANS_WEIGHED = 12
_OPENINGS_WEIGHED = 2


class Outlook(NamedTuple):
    """A hand's best plan."""

    cost: float
    plan: Plan
    prospects: Prospects

    @classmethod
    def of(cls, turn: Turn, unseen: Counter[Card], places: int) -> Self:
        prospects = Prospects(turn, unseen, places)
        wilds = prospects.wilds
        plans = prospects.plans(_PLANS_WEIGHED if wilds else 1, _FEWEST_PAIRS)
        plan = min(plans, key=lambda plan: plan.cost_with(wilds))
        return cls(plan.cost_with(wilds), plan, prospects)

    def cards(self, bits: int) -> list[Card]:
        return self.prospects.groups.cards(bits)


def play(sight: Sight[Rules], rng: Random) -> Json:
    return advise(sight, rng)[0]


def advise(sight: Sight[Rules], rng: Random) -> Advised:
    """A move, and one sentence on why."""
    view, phase = sight.view, sight.view["phase"]
    if phase in ("cut", "call"):
        why = HintReason.CUT_ANYWHERE if phase == "cut" else HintReason.CALL_ANY
        return cut_or_call(view, rng), why.say()
    turn = Turn.seen(sight)
    if phase in ("look", "monte"):
        move, is_poor = judge_deal(turn, phase, _CALLS_MONTE_AT if phase == "look" else _AGREES_AT)
        why = HintReason.HAND_WORTH_CHANGING if is_poor else HintReason.HAND_WORTH_KEEPING
        return move, why.say()
    if won := winning_move(sight, turn):
        why = HintReason.GO_OUT_DOUBLE if is_double(won, turn) else HintReason.GO_OUT_NOW
        return won, why.say()
    unseen = unseen_cards(turn, [view["discard"]])
    if phase == "discard":
        outlook = Outlook.of(turn, unseen, len(turn.hand) - 1)
        return _add(turn, outlook) or _lay(turn, outlook) or _throw(turn, outlook, rng)
    if not view["can_take"]:
        return {"type": "draw"}, HintReason.DRAW_FIRST_CARD.say()
    return _take_or_draw(turn, view["discard"], unseen)


def judge_deal(turn: Turn, phase: str, most_cost: float) -> tuple[Json, bool]:
    """The move for `look` or `monte`, and whether it asks for a new deal."""
    is_poor = Outlook.of(turn, unseen_cards(turn, []), HAND_SIZE).cost > most_cost
    if phase == "monte":
        return {"type": "vote", "agree": is_poor}, is_poor
    return {"type": "monte" if is_poor else "keep"}, is_poor


def fitting_openings(
    turn: Turn, found: list[list[list[Label]]], outlook: Outlook, count: int
) -> list[list[list[Label]]]:
    planned = [outlook.cards(group.bits) for group in outlook.plan.groups]
    return sorted(found, key=lambda opening: upset(opening, planned, turn))[:count]


def _take_or_draw(turn: Turn, card: Card, unseen: Counter[Card]) -> Advised:
    draw, places = {"type": "draw"}, len(turn.hand)
    found = [] if turn.opened else openings(turn)
    if not (turn.opened or found):
        return draw, HintReason.DRAW_UNOPENED.say(needed=turn.needed)
    now, then = Outlook.of(turn, unseen, places), Outlook.of(turn.holding(card), unseen, places)
    if turn.opened and then.cost < now.cost - _WORTH_TAKING:
        return {"type": "take"}, HintReason.TAKE_USEFUL.say(card=show(card))
    if then.cost < now.cost - _WORTH_OPENING:
        for tricks in fitting_openings(turn, found, then, _OPENINGS_WEIGHED):
            after = turn.take(card, tricks)
            if Outlook.of(after, unseen, len(after.hand) - 1).cost < now.cost - _WORTH_OPENING:
                total = sum(trick.shape.value for trick in after.tricks[len(turn.tricks) :])
                why = HintReason.OPEN_AND_TAKE.say(total=total, card=show(card))
                return {"type": "take", "tricks": tricks}, why
    return draw, (HintReason.DRAW_FOR_PAIRS if now.plan.is_pairs else HintReason.DRAW_INSTEAD).say()


def _add(turn: Turn, outlook: Outlook) -> Advised | None:
    for group in outlook.plan.groups:
        if group.onto and not group.gaps:
            index, card = group.onto[0], plain_card(group.onto[1], turn.wild)
            for move in turn.places(card)[0]:
                if move["trick"] == index:
                    return move, HintReason.ADD_CARD.say(card=show(card))
    return None


def _lay(turn: Turn, outlook: Outlook) -> Advised | None:
    if not turn.opened:
        return None
    for group in outlook.plan.groups:
        # Of two cards kept back, one can be thrown even if the other has just been taken.
        if not (group.gaps or group.onto) and group.size <= min(LONGEST_LAID, len(turn.hand) - 2):
            trick = read_trick(outlook.cards(group.bits), turn.wild, turn.seat)
            move = {"type": "meld", "tricks": [list(trick.cards)]}
            return move, HintReason.LAY_TRICKS.say(total=trick.shape.value)
    return None


def _throw(turn: Turn, outlook: Outlook, rng: Random) -> Advised:
    spare = outlook.cards(outlook.plan.spare)
    card = min(
        turn.throws, key=lambda card: (card not in spare, connection(card, turn), rng.random())
    )
    why = HintReason.THROW_FOR_PAIRS if outlook.plan.is_pairs else HintReason.THROW_LOOSE
    return {"type": "discard", "card": card}, why.say(card=show(card))
