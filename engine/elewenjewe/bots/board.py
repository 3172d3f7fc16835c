"""The table as bots think of it: ranks without suits, and the plays worth a thought."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from engine.cards import JOKER, Card
from engine.elewenjewe.captures import most_taken, takes_all, takes_pile, takes_together
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import (
    JOKER_RANK,
    KING,
    ONE,
    RANK_OF,
    SIZE_SHIFT,
    TEN,
    Tally,
    count,
    groups_within,
    jokers_among,
    pick,
    size,
    tally,
)
from engine.types import Json

# With more number cards than this on the table, every look ahead is a long search.
CROWDED = 16
# By rank, a mask for the counts in a tally that decide what it takes.
_CONCERNS = [-1, *(16 ** (r + 1) - 1 if r <= TEN else 15 << 4 * r | 15 for r in range(1, KING + 1))]


class Heap(NamedTuple):
    """An Esun pile."""

    owner: int
    cards: Tally


Heaps = tuple[Heap, ...]
Hand = tuple[int, ...]


class Play(NamedTuple):
    """A card played, what it wins, and the table that it leaves.

    The order of the fields makes `max` choose the best of one rank's scoops.
    """

    type: str
    rank: int
    points: int
    loose: Tally
    piles: Heaps


class Reach(dict[int, Tally]):
    """The most loose cards that a rank takes, table jokers included: `reach[loose << 4 | rank]`.

    A search asks this a hundred thousand times, and a dictionary is Python's fastest cache.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.takes_pile = cache(partial(takes_pile, rules))
        self._taken = _taker(rules)

    def __missing__(self, key: int) -> Tally:
        rank = key & 15
        self[key] = taken = self._taken(rank, key >> 4 & _CONCERNS[rank])
        return taken


@lru_cache(maxsize=4)
def _taker(rules: Rules) -> Callable[[int, Tally], Tally]:
    """Tables seldom recur, but the part that concerns a rank does, from one move to the next."""

    @lru_cache(maxsize=1 << 14)
    def taken(rank: int, loose: Tally) -> Tally:
        most = most_taken(rules, rank, loose)
        return most and most + jokers_among(loose)

    return taken


def read_table(view: Json) -> tuple[Tally, Heaps]:
    piles = tuple(Heap(pile["owner"], tally(pile["cards"])) for pile in view["piles"])
    return tally(view["table"]), piles


def read_hand(view: Json) -> Hand:
    return tuple(RANK_OF[card] for card in view["hand"])


def without(hand: Hand, rank: int) -> Hand:
    at = hand.index(rank)
    return hand[:at] + hand[at + 1 :]


def is_crowded(loose: Tally) -> bool:
    return sum(count(loose, rank) for rank in range(1, TEN)) > CROWDED


def scoops(reach: Reach, rank: int, loose: Tally, piles: Heaps) -> Iterator[Play]:
    """A rank's biggest capture of loose cards, and each pile that it takes.

    This is `captures.choices` on tallies, and a property test holds the two together.
    """
    if piles and takes_together(reach.rules, rank):
        yield Play("capture", rank, 1 + size(loose + sum(pile.cards for pile in piles)), 0, ())
        return
    if taken := reach[loose << 4 | rank]:
        yield Play("capture", rank, 1 + size(taken), loose - taken, piles)
    for at, pile in enumerate(piles):
        if reach.takes_pile(rank, pile.cards):
            jokers = jokers_among(loose)
            rest = piles[:at] + piles[at + 1 :]
            yield Play("capture", rank, 1 + size(pile.cards + jokers), loose - jokers, rest)


def trail(rank: int, loose: Tally, piles: Heaps) -> Play:
    return Play("trail", rank, 0, loose + ONE[rank], piles)


def best_use(reach: Reach, rank: int, loose: Tally, piles: Heaps) -> Play:
    """A rank's biggest scoop, or else its trail."""
    if piles:
        return max(scoops(reach, rank, loose, piles), default=trail(rank, loose, piles))
    if taken := reach[loose << 4 | rank]:
        return Play("capture", rank, 1 + (taken >> SIZE_SHIFT), loose - taken, piles)
    return Play("trail", rank, 0, loose + ONE[rank], piles)


def best_points(reach: Reach, rank: int, loose: Tally, piles: Heaps) -> int:
    if piles:
        return max((play.points for play in scoops(reach, rank, loose, piles)), default=0)
    taken = reach[loose << 4 | rank]
    return taken and 1 + (taken >> SIZE_SHIFT)


def plays(reach: Reach, seat: int, view: Json) -> list[Play]:
    """For each rank in hand: its scoops, its biggest pile for each card kept, and its trail."""
    loose, piles = read_table(view)
    hand = read_hand(view)
    may_build = reach.rules.esun and not is_crowded(loose)
    found: list[Play] = []
    for rank in dict.fromkeys(hand):
        found += scoops(reach, rank, loose, piles)
        kept = without(hand, rank)
        for cards in _biggest_piles(reach.rules, rank, kept, loose) if may_build else ():
            built = (*piles, Heap(seat, cards))
            found.append(Play("build", rank, 0, loose + ONE[rank] - cards, built))
        found.append(trail(rank, loose, piles))
    return list(dict.fromkeys(found))


def as_move(play: Play, view: Json) -> Json:
    """A play in real cards."""
    card = next(card for card in view["hand"] if RANK_OF[card] == play.rank)
    if play.type == "trail":
        return {"type": "trail", "card": card}
    loose, piles = read_table(view)
    cards: list[Card] = pick(loose - play.loose, view["table"])
    standing = list(play.piles)
    for heap, pile in zip(piles, view["piles"], strict=True):
        if heap in standing:
            standing.remove(heap)
        else:
            cards += pile["cards"]
    return {"type": play.type, "card": card, "cards": sorted(cards, key=JOKER.__eq__)}


def _biggest_piles(rules: Rules, rank: int, kept: Iterable[int], loose: Tally) -> Iterator[Tally]:
    if rank == JOKER_RANK:
        return
    for taker in kept:
        if taker == rank:
            groups: Iterable[Tally] = [0]
        else:
            groups = groups_within(loose, taker - rank) if rank < taker <= TEN else ()
        fitting = [
            pile
            for group in groups
            for more in (most_taken(rules, taker, loose - group), 0)
            if size(pile := ONE[rank] + group + more) > 1 and takes_all(rules, taker, pile)
        ]
        if fitting:
            yield max(fitting)
