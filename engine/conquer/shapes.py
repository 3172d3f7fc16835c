"""Every set and run that there is, as the faces that its cards stand for."""

from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import RANKS, SUITS, Card

Kind: TypeAlias = Literal["set", "run"]

SHORTEST = 3
# No trick is laid with more cards, and no set ever has more.
LONGEST_LAID = 4
LONGEST_RUN = 13
# Ranks are numbered from the low ace to the high one.
LOW_ACE, HIGH_ACE = 1, 14


class Shape(NamedTuple):
    kind: Kind
    # A run from low to high, a set in the order of SUITS.
    faces: tuple[Card, ...]
    value: int
    # The number of a run's first rank, or of a set's only one.
    low: int

    @property
    def high(self) -> int:
        return self.low + len(self.faces) - 1


def face_at(number: int, suit: str) -> Card:
    return RANKS[(number - 1) % len(RANKS)] + suit


def number_of(face: Card) -> int:
    """A rank's number, with the ace low."""
    return RANKS.index(face[0]) + 1


def is_red(face: Card) -> bool:
    return face[1] in "DH"


@cache
def run_of(suit: str, low: int, high: int) -> Shape:
    numbers = range(low, high + 1)
    faces = tuple(face_at(number, suit) for number in numbers)
    return Shape("run", faces, sum(map(_value, numbers)), low)


@cache
def set_of(rank: str, suits: tuple[str, ...]) -> Shape:
    number = HIGH_ACE if rank == "A" else number_of(rank)
    return Shape("set", tuple(rank + suit for suit in suits), _value(number) * len(suits), number)


@cache
def shapes(size: int) -> tuple[Shape, ...]:
    """All shapes of one size, in the order in which a trick's readings are preferred."""
    lows = range(LOW_ACE, HIGH_ACE - size + 2)
    runs = [run_of(suit, low, low + size - 1) for low in lows for suit in SUITS]
    sets = [set_of(rank, suits) for rank in RANKS for suits in combinations(SUITS, size)]
    return tuple(sorted(runs + sets, key=lambda s: (-s.value, s.kind == "set", -s.low)))


@cache
def shapes_with(face: Card, size: int) -> tuple[Shape, ...]:
    return tuple(shape for shape in shapes(size) if face in shape.faces)


def _value(number: int) -> int:
    return 11 if number == HIGH_ACE else min(number, 10)
