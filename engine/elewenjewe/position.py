"""A round set out from a position, for tests, lessons and bug reports."""

from collections import Counter
from itertools import chain
from typing import Any

from engine.cards import JOKER, Card
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.state import Phase, Pile, Round
from engine.fields import position_cards, position_seat
from engine.shuffle import Chance
from engine.types import Json


def from_position(rules: Rules, position: Json, chance: Chance) -> Round:
    hands = _by_seat(position.get("hands"), "hands")
    players = len(hands)
    captured = _by_seat(position.get("captured", [[]] * players), "captured")
    if len(captured) != players:
        raise ValueError("The position's captured must have one list for each hand.")
    turn = position_seat(position.get("turn"), "turn", players)
    if not hands[turn]:
        raise ValueError("The seat whose turn it is must hold a card.")
    state = Round(
        rules=rules,
        dealer=position_seat(position.get("dealer"), "dealer", players),
        phase=Phase.PLAY,
        waiting_on=[turn],
        hands=hands,
        table=position_cards(position.get("table"), "table"),
        stock=position_cards(position.get("stock", []), "stock"),
        captured=captured,
        piles=_piles(position.get("piles", []), players),
    )
    piled = (pile.cards for pile in state.piles)
    for card, copies in Counter(chain(*hands, *captured, *piled, state.table, state.stock)).items():
        if copies > (2 if card == JOKER else 1):
            raise ValueError(f"The position holds {card} more often than the pack does.")
    return state


def _by_seat(lists: Any, field: str) -> list[list[Card]]:
    if not isinstance(lists, list) or not lists:
        raise ValueError(f"The position's {field} must be a list of cards for each seat.")
    return [position_cards(cards, field) for cards in lists]


def _piles(listed: Any, players: int) -> list[Pile]:
    if not isinstance(listed, list) or not all(isinstance(pile, dict) for pile in listed):
        raise ValueError("The position's piles must be a list of objects with owner and cards.")
    piles = []
    for pile in listed:
        cards = position_cards(pile.get("cards"), "pile")
        if len(cards) < 2 or JOKER in cards:
            raise ValueError("A pile has two cards or more, and no joker.")
        piles.append(Pile(position_seat(pile.get("owner"), "pile owner", players), tuple(cards)))
    return piles
