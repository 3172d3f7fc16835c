"""Cards are two characters, a rank and a suit. Two copies of a card are interchangeable."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JOKER: Card = "XX"
# Shuffles start from this order, so it can never change.
PACK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARDS = frozenset((*PACK, JOKER))

_SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def show_rank(card: Card) -> str:
    """A card's rank as it is printed on the card."""
    return "10" if card[0] == "T" else card[0]


def show(card: Card) -> str:
    """A card as players write it, in no particular language.

    >>> show("TH")
    '10♥'
    """
    return "🃏" if card == JOKER else show_rank(card) + _SUIT_SIGNS[card[1]]
