"""A last deal under the default rules worked out the slow way, with no engine code."""

from functools import cache
from itertools import combinations

RANKS = "A23456789TJQK"


def numbers(cards):
    return tuple(sorted(RANKS.index(card[0]) + 1 for card in cards))


def minus(cards, gone):
    cards = list(cards)
    for card in gone:
        cards.remove(card)
    return tuple(cards)


@cache
def scoops(rank, table):
    """Every set of cards that a rank takes, and the empty one."""
    usable = [card for card in table if card == rank or card < rank <= 10]
    sizes = range(1, min(len(usable), 7) + 1)
    groups = {some for size in sizes for some in combinations(usable, size) if sum(some) == rank}
    rests = ((group, scoops(rank, minus(usable, group))) for group in groups)
    return {(), *(tuple(sorted(group + rest)) for group, more in rests for rest in more)}


def moves(hand, other, table, lead):
    """How many cards each move wins at once, and what it comes to."""
    for rank in set(hand):
        for taken in scoops(rank, tuple(card for card in table if card <= rank)):
            won = len(taken) + 1 if taken else 0
            left = minus(table, taken) if taken else tuple(sorted((*table, rank)))
            yield won, won - lead(other, minus(hand, [rank]), left)


def first_moves(position):
    @cache
    def lead(hand, other, table):
        return max((value for _, value in moves(hand, other, table, lead)), default=0)

    return list(moves(*map(numbers, (*position["hands"], position["table"])), lead))
