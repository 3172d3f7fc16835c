"""Sets up a game in the middle of play, for tests, lessons and bug reports."""

from collections import Counter
from typing import Any

from engine.cards import JOKER, PACK, Card
from engine.conquer.calls import calls
from engine.conquer.labels import Wild, card_of, face_of, is_group
from engine.conquer.readings import readings
from engine.conquer.rules import HAND_SIZE, PLAYERS, Rules
from engine.conquer.shapes import LONGEST_RUN, SHORTEST
from engine.conquer.state import State
from engine.conquer.tricks import Trick
from engine.fields import position_cards, position_seat
from engine.refusals import IllegalMove
from engine.shuffle import Chance
from engine.types import Json

_EVERY_NEW_JOKER = {
    frozenset(wild) for card in PACK for _, wild in calls(card, Rules(more_calls=True))
}


def from_position(rules: Rules, position: Json, chance: Chance) -> State:
    hands = _hands(position.get("hands"))
    players, wild = len(hands), _wild(position.get("wild"))
    phase, tricks = position.get("phase", "draw"), position.get("tricks", [])
    if phase not in ("draw", "discard"):
        raise ValueError("The position's phase must be draw or discard.")
    if not isinstance(tricks, list):
        raise ValueError("The position's tricks must be a list.")
    state = State(
        rules,
        position_seat(position.get("dealer"), "dealer", players),
        chance,
        hands,
        waiting_on=[position_seat(position.get("turn"), "turn", players)],
        phase=phase,
        stock=position_cards(position.get("stock", []), "stock"),
        discards=position_cards(position.get("discards", []), "discards"),
        tricks=tuple(_trick(trick, wild, players, rules) for trick in tricks),
        wild=wild,
        drawn_from="stock",
    )
    if (base := position.get("base")) is not None:
        if base == JOKER or state.stock[-1:] != [base]:
            raise ValueError("The position's base must be the stock's last card, and no joker.")
        state.base = base if rules.base_card else None
    if phase == "discard" and not hands[state.waiting_on[0]]:
        raise ValueError("The position's seat that is to throw must hold a card.")
    if extra := Counter(cards_in_play(state)) - Counter(rules.pack):
        raise ValueError(f"The position has more copies of {min(extra)} than the pack has.")
    return state


def cards_in_play(state: State) -> list[Card]:
    held = [card for hand in state.hands for card in hand]
    laid = [card_of(label) for trick in state.tricks for label in trick.cards]
    return held + laid + state.stock + state.discards


def _hands(hands: Any) -> list[list[Card]]:
    if not isinstance(hands, list) or len(hands) not in PLAYERS:
        raise ValueError(f"The position's hands must be {PLAYERS[0]} to {PLAYERS[-1]} lists.")
    checked = [position_cards(hand, "hands") for hand in hands]
    if any(len(hand) > HAND_SIZE + 1 for hand in checked):
        raise ValueError(f"The position's hands must hold at most {HAND_SIZE + 1} cards each.")
    return checked


def _wild(faces: Any) -> Wild:
    wild = tuple(position_cards(faces, "wild"))
    if frozenset(wild) not in _EVERY_NEW_JOKER or len(set(wild)) < len(wild):
        raise ValueError("The position's wild must be one card, or two that a call makes wild.")
    return wild


def _trick(trick: Any, wild: Wild, players: int, rules: Rules) -> Trick:
    cards: Any = trick.get("cards") if isinstance(trick, dict) else None
    if not is_group(cards) or not SHORTEST <= len(cards) <= LONGEST_RUN:
        raise ValueError(f"The position's tricks must have {SHORTEST} to {LONGEST_RUN} cards.")
    owner = position_seat(trick.get("owner"), "owner of a trick", players)
    try:
        found = list(readings(cards, wild, owner, rules))
    except IllegalMove as refusal:
        raise ValueError(refusal.message) from None
    if not found:
        raise ValueError(f"The position's {' '.join(cards)} is no trick.")
    # Only the order says at which end a whole suit has its ace.
    in_order = (each for each in found if each.shape.faces == tuple(map(face_of, cards)))
    return next(in_order, found[0]) if len(cards) == LONGEST_RUN else found[0]
