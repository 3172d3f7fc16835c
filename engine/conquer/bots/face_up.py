"""Plays for the cards that house rules leave face up: the base card, and wild cards in tricks."""

from collections import Counter

from engine.cards import Card, show
from engine.conquer.bots.openings import openings
from engine.conquer.bots.outlook import (
    OPENINGS_WEIGHED,
    Advised,
    Outlook,
    cost_of,
    fitting_openings,
    value_of,
)
from engine.conquer.bots.wins import swapped, swaps_in, throw_for_base
from engine.conquer.labels import card_of
from engine.conquer.phrases import HintReason
from engine.conquer.turn import Turn
from engine.types import Json


def base_or_swap(
    turn: Turn, outlook: Outlook, unseen: Counter[Card], base: Card | None
) -> Advised | None:
    """Gets ready to go out with the base card, or wins a wild card by a swap."""
    is_near = outlook.plan.gaps <= outlook.prospects.wilds + 1
    if base and is_near and (card := throw_for_base(turn, base)):
        return {"type": "discard", "card": card}, HintReason.THROW_FOR_BASE.say(card=show(card))
    for move in swaps_in(turn):
        if cost_of(swapped(turn, move), unseen) <= outlook.cost:
            return move, why_swap(move)
    if turn.opened or not any(map(turn.swaps_for, turn.hand)):
        return None
    for tricks in fitting_openings(turn, openings(turn), outlook, OPENINGS_WEIGHED):
        after = turn.lay(tricks)
        if any(cost_of(swapped(after, move), unseen) < outlook.cost for move in swaps_in(after)):
            why = HintReason.OPEN_FOR_SWAP.say(total=value_of(turn, tricks))
            return {"type": "meld", "tricks": tricks}, why
    return None


def take_to_swap(turn: Turn, card: Card, unseen: Counter[Card]) -> Advised | None:
    """Takes a discard that frees a wild card, if the hand has a use for one."""
    if not (turn.hand and turn.swaps(card)):
        return None
    after = swapped(turn.holding(card), turn.swaps(card)[0])
    if cost_of(after, unseen) >= Outlook.of(turn, unseen, len(turn.hand)).cost:
        return None
    return {"type": "take"}, HintReason.TAKE_TO_SWAP.say(card=show(card))


def why_swap(move: Json) -> Json:
    return HintReason.SWAP_FOR_WILD.say(card=show(card_of(move["card"])), wild=show(move["wild"]))
