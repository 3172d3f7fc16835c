"""Reads the fields of a move, which may be any JSON at all, and the cards of a position."""

from typing import Any

from engine.cards import CARDS, Card
from engine.refusals import MoveRefusal
from engine.types import Json

# No move names more cards than two packs hold.
LONGEST_LIST = 108


def card_in(move: Json, field: str) -> Card:
    card = move.get(field)
    if not isinstance(card, str) or card not in CARDS:
        raise MoveRefusal.BAD_MOVE(field=field)
    return card


def cards_in(move: Json, field: str) -> list[Card]:
    cards = move.get(field)
    if not _are_cards(cards):
        raise MoveRefusal.BAD_MOVE(field=field)
    return list(move[field])


def int_in(move: Json, field: str) -> int:
    number = move.get(field)
    if type(number) is not int:
        raise MoveRefusal.BAD_MOVE(field=field)
    return number


def bool_in(move: Json, field: str) -> bool:
    answer = move.get(field)
    if not isinstance(answer, bool):
        raise MoveRefusal.BAD_MOVE(field=field)
    return answer


def cut_in(move: Json, pack_size: int) -> int:
    at = int_in(move, "at")
    if not 1 <= at < pack_size:
        raise MoveRefusal.BAD_CUT(most=pack_size - 1)
    return at


def position_cards(cards: Any, field: str) -> list[Card]:
    if not _are_cards(cards):
        raise ValueError(f"The position's {field} must be a list of cards.")
    return list(cards)


def position_seat(seat: Any, field: str, players: int) -> int:
    if type(seat) is not int or not 0 <= seat < players:
        raise ValueError(f"The position's {field} must be a seat from 0 to {players - 1}.")
    return seat


def _are_cards(cards: Any) -> bool:
    return (
        isinstance(cards, list)
        and len(cards) <= LONGEST_LIST
        and all(isinstance(card, str) and card in CARDS for card in cards)
    )
