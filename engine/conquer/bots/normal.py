"""A club player: it settles on the best plan for its hand, from the view alone, and says why."""

from collections import Counter
from random import Random

from engine.cards import Card, show
from engine.conquer.bots.face_up import base_or_swap, take_to_swap, why_swap
from engine.conquer.bots.openings import openings_to_take
from engine.conquer.bots.outlook import (
    OPENINGS_WEIGHED,
    Advised,
    Outlook,
    cost_of,
    fitting_openings,
    value_of,
)
from engine.conquer.bots.table import connection, cut_or_call, unseen_cards
from engine.conquer.bots.wins import winning_move
from engine.conquer.going_out import is_double
from engine.conquer.labels import plain_card
from engine.conquer.phrases import HintReason
from engine.conquer.rules import HAND_SIZE, Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

# Costs of a dealt hand: about one hand in twelve is worse than the first, one in three the second.
_CALLS_MONTE_AT, _AGREES_AT = 11.1, 8.9
# How much cheaper the discard must make the plan to be worth a draw, and worth opening as well.
_WORTH_TAKING, _WORTH_OPENING = 1.0, 1.5


def play(sight: Sight[Rules], rng: Random) -> Json:
    return advise(sight, rng)[0]


def advise(sight: Sight[Rules], rng: Random) -> Advised:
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
        return won, _why_it_wins(won, turn, view)
    unseen = unseen_cards(turn, [view["discard"], view["base"]])
    if phase == "discard":
        outlook = Outlook.of(turn, unseen, len(turn.hand) - 1)
        return (
            base_or_swap(turn, outlook, unseen, view["base"])
            or _add(turn, outlook)
            or _lay(turn, outlook)
            or _throw(turn, outlook, rng)
        )
    if not view["can_take"]:
        return {"type": "draw"}, HintReason.DRAW_FIRST_CARD.say()
    card = view["discard"]
    return take_to_swap(turn, card, unseen) or _take_or_draw(turn, card, unseen)


def judge_deal(turn: Turn, phase: str, most_cost: float) -> tuple[Json, bool]:
    """The move for `look` or `monte`, and whether it asks for a new deal."""
    is_poor = Outlook.of(turn, unseen_cards(turn, []), HAND_SIZE).cost > most_cost
    if phase == "monte":
        return {"type": "vote", "agree": is_poor}, is_poor
    return {"type": "monte" if is_poor else "keep"}, is_poor


def _why_it_wins(move: Json, turn: Turn, view: Json) -> Json:
    if move["type"] == "swap":
        return why_swap(move)
    if move["type"] == "meld":
        return HintReason.OPEN_FOR_SWAP.say(total=value_of(turn, move["tricks"]))
    if move["type"] == "take" and not turn.swaps_for(view["discard"]):
        return HintReason.TAKE_USEFUL.say(card=show(view["discard"]))
    if move["type"] == "take":
        return HintReason.TAKE_TO_SWAP.say(card=show(view["discard"]))
    if move.get("base"):
        return HintReason.GO_OUT_BASE.say(card=show(view["base"]))
    return (HintReason.GO_OUT_DOUBLE if is_double(move, turn) else HintReason.GO_OUT_NOW).say()


def _take_or_draw(turn: Turn, card: Card, unseen: Counter[Card]) -> Advised:
    draw, places = {"type": "draw"}, len(turn.hand)
    found = [] if turn.opened else openings_to_take(turn, card)
    if not (turn.opened or found):
        return draw, HintReason.DRAW_UNOPENED.say(needed=turn.needed)
    now, then = Outlook.of(turn, unseen, places), Outlook.of(turn.holding(card), unseen, places)
    if turn.opened and then.cost < now.cost - _WORTH_TAKING:
        return {"type": "take"}, HintReason.TAKE_USEFUL.say(card=show(card))
    if then.cost < now.cost - _WORTH_OPENING:
        for tricks in fitting_openings(turn, found, then, OPENINGS_WEIGHED):
            if cost_of(turn.take(card, tricks), unseen) < now.cost - _WORTH_OPENING:
                why = HintReason.OPEN_AND_TAKE.say(total=value_of(turn, tricks), card=show(card))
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
    # Of two cards kept back, one can be thrown even if the other has just been taken.
    longest = min(turn.rules.longest_laid, len(turn.hand) - 2)
    for group in outlook.plan.groups:
        if not (group.gaps or group.onto) and group.size <= longest:
            trick = turn.read(outlook.cards(group.bits))
            move = {"type": "meld", "tricks": [list(trick.cards)]}
            return move, HintReason.LAY_TRICKS.say(total=trick.shape.value)
    return None


def _throw(turn: Turn, outlook: Outlook, rng: Random) -> Advised:
    spare = outlook.cards(outlook.plan.spare)

    def worth(card: Card) -> tuple[bool, bool, float, float]:
        return card not in spare, bool(turn.swaps_for(card)), connection(card, turn), rng.random()

    card = min(turn.throws, key=worth)
    why = HintReason.THROW_FOR_PAIRS if outlook.plan.is_pairs else HintReason.THROW_LOOSE
    return {"type": "discard", "card": card}, why.say(card=show(card))
