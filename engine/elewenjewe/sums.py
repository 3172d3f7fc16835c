"""The exact search behind captures: which ranks split into groups of equal value.

Suits don't count, so a set of cards is a `Tally`: one integer with four bits for each rank's count,
and the number of cards above them all. Tallies add and subtract as the sets do, the larger of two
holds at least as many cards, and they are cheap keys for a cache.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from engine.cards import CARDS, JOKER, RANKS, Card

Tally: TypeAlias = int

# Ranks are numbered: the joker is 0, a number card is its value, and faces follow.
JOKER_RANK = 0
TEN = 10
KING = 13
RANK_OF = {card: JOKER_RANK if card == JOKER else RANKS.index(card[0]) + 1 for card in CARDS}

SIZE_SHIFT = 4 * (KING + 1)
ONE = tuple(1 << 4 * rank | 1 << SIZE_SHIFT for rank in range(KING + 1))
_LOW_BITS = sum(1 << 4 * rank for rank in range(KING + 1))
# No count passes four, so each rank's top bit is free to catch a borrow.
_GUARDS = 8 * _LOW_BITS
_UP_TO = tuple((1 << 4 * (rank + 1)) - 16 for rank in range(TEN + 1))


def tally(cards: Iterable[Card]) -> Tally:
    return sum(ONE[RANK_OF[card]] for card in cards)


def size(cards: Tally) -> int:
    return cards >> SIZE_SHIFT


def count(cards: Tally, rank: int) -> int:
    return cards >> 4 * rank & 7


def jokers_among(cards: Tally) -> Tally:
    return count(cards, JOKER_RANK) * ONE[JOKER_RANK]


def lowest(cards: Tally) -> Tally:
    """One card of the lowest rank among these, if there is any."""
    return next((ONE[rank] for rank in range(KING + 1) if count(cards, rank)), 0)


def one_of_each(cards: Tally) -> Tally:
    present = (cards | cards >> 1 | cards >> 2) & _LOW_BITS
    return present | present.bit_count() << SIZE_SHIFT


def pick(wanted: Tally, cards: Iterable[Card]) -> list[Card]:
    """The first of these cards that make up a tally."""
    picked = []
    for card in cards:
        if count(wanted, RANK_OF[card]):
            wanted -= ONE[RANK_OF[card]]
            picked.append(card)
    return picked


def most_in_groups(cards: Tally, value: int) -> Tally:
    """The largest part of these cards that splits into groups which each add up to `value`.

    >>> table = ["6H", "3C", "3S", "7D", "9D", "AC", "AS"]
    >>> pick(most_in_groups(tally(table), 9), table)
    ['6H', '3C', '7D', '9D', 'AC', 'AS']
    """
    return count(cards, value) * ONE[value] + _search(cards & _UP_TO[value - 1], value)


def groups_within(cards: Tally, value: int) -> Iterator[Tally]:
    """Each single group among these cards that adds up to `value`."""
    guarded = cards | _GUARDS
    for groups in _GROUPS[value]:
        for counts, group in groups:
            if guarded - counts & _GUARDS == _GUARDS:
                yield group


@lru_cache(maxsize=1 << 14)
def _search(counts: int, value: int) -> Tally:
    """Either the highest card leads one more group, or no more of its rank are taken."""
    if not counts:
        return 0
    highest = counts.bit_length() - 1 >> 2
    best = _search(counts & _UP_TO[highest - 1], value)
    guarded = counts | _GUARDS
    for needed, group in _GROUPS[value][highest]:
        if guarded - needed & _GUARDS == _GUARDS:
            best = max(best, group + _search(counts - needed, value))
    return best


def _partitions(value: int, highest: int) -> Iterator[Tally]:
    """The ways to make `value` from one pack, led by a card of the rank `highest`."""
    if highest == value:
        yield ONE[value]
    for following in range(1, min(highest, value - highest) + 1):
        for rest in _partitions(value - highest, following):
            if count(rest, highest) < 4:
                yield rest + ONE[highest]


# By value, then by highest rank: each group without its size, and with it.
_GROUPS = [
    [
        [(group & _UP_TO[TEN], group) for group in _partitions(value, highest)]
        for highest in range(value + 1)
    ]
    for value in range(TEN + 1)
]
