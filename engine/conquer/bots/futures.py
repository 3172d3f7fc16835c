"""Thousands of ways that the unseen cards could fall, played out at once.

Each bit of an integer is one future. A mask is the set of futures in which something is so, such
as "the 9♥ comes in time", so `&` and `|` try a plan in all of them together.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, reduce
from operator import and_, or_
from random import Random
from typing import NamedTuple, Self, TypeAlias

from engine.cards import PACK, Card
from engine.conquer.bots.groups import Group
from engine.conquer.bots.memory import Memory
from engine.conquer.bots.plans import Plan
from engine.conquer.labels import Wild, plain_card

Mask: TypeAlias = int

FUTURES = 8192
EVERY: Mask = (1 << FUTURES) - 1
# How many more turns the game lasts for this seat, each in an equal share of the futures. Games
# last longer, but futures are judged with hindsight, and in long ones that flatters a loose hand.
_TURNS = (1, 2, 3, 5)
# The share of turns in which a discard is as good as a draw, for a player who may take it.
_OFFERED = 0.9
_PRECISION = 8


class Source(IntEnum):
    """Where a plan's cards can come from: the stock alone, or discards as well, soon or now."""

    STOCK, LATER_DISCARDS, DISCARDS = range(3)


class Arrivals(NamedTuple):
    """By card, the futures in which one copy comes in time, and those in which two do."""

    once: dict[Card, Mask]
    twice: dict[Card, Mask]

    @classmethod
    def of(cls, copies: Iterable[tuple[Card, Mask]]) -> Self:
        once: dict[Card, Mask] = {}
        twice: dict[Card, Mask] = {}
        for card, mask in copies:
            twice[card] = twice.get(card, 0) | once.get(card, 0) & mask
            once[card] = once.get(card, 0) | mask
        return cls(once, twice)


class Futures:
    """Deals each unseen card, in each future, to the seat's draws, to its discards or elsewhere."""

    def __init__(self, memory: Memory, wild: Wild, pace: float, rng: Random) -> None:
        self._wild = wild
        self._cards = cards = sorted(memory.unseen.elements())
        count = max(1, len(cards))
        drawn, offered = _dice(1 / pace / count, rng), _dice(_OFFERED / pace / count, rng)
        self._drawn = [drawn() for _ in cards]
        # Nobody throws a wild card, or one that the table would take.
        kept = {card for card in memory.unseen if card in wild or memory.is_kept(card)}
        self._offered = [0 if card in kept else offered() for card in cards]

    def trial(self, draws_now: bool) -> "Trial":
        """The futures from here, with or without a draw in this very turn."""
        cards, drawn = self._cards, self._drawn
        if draws_now and cards:
            # Each card is that draw in an equal share of the futures.
            stripes = every_nth(len(cards))
            drawn = [mask | stripes << at & EVERY for at, mask in enumerate(drawn)]
        most = EVERY ^ every_nth(4)
        late = [mask | offered & most for mask, offered in zip(drawn, self._offered, strict=True)]
        sources = {
            Source.STOCK: drawn,
            Source.LATER_DISCARDS: late,
            Source.DISCARDS: list(map(or_, drawn, self._offered)),
        }
        arrivals = {s: Arrivals.of(zip(cards, masks, strict=True)) for s, masks in sources.items()}
        return Trial(arrivals, self._wild)


@dataclass(frozen=True, slots=True, eq=False)
class Progress:
    """How one group fares."""

    # The futures in which it is finished with no wild card, with at most one, and so on.
    short_by: list[Mask]
    # By card, the futures in which it is finished thanks to the only copy that came.
    uses_up: dict[Card, Mask]


class Trial:
    def __init__(self, arrivals: dict[Source, Arrivals], wild: Wild) -> None:
        self._arrivals = arrivals
        self._cards = {face: plain_card(face, wild) for face in PACK}
        self._wild_comes = reduce(or_, (arrivals[Source.STOCK].once.get(card, 0) for card in wild))
        self._progress: dict[tuple[Group, Source], Progress] = {}
        self._clashes: dict[tuple[Progress, Progress], Mask] = {}

    def goes_out(self, plan: Plan, wilds: int, needed: int) -> Mask:
        """The futures in which a plan is finished, with the wild cards held and one to come."""
        if plan.is_pairs:
            source = Source.STOCK
        else:
            source = Source.DISCARDS if plan.uses_discards(wilds, needed) else Source.LATER_DISCARDS
        short_by = [EVERY] * (wilds + 2)
        earlier: list[Progress] = []
        for group in plan.groups:
            if not group.gaps:
                continue
            progress = self._fares(group, source)
            finished, *nearly = progress.short_by
            for other in earlier:
                if clash := self._clash(other, progress):
                    finished &= ~clash
            earlier.append(progress)
            for spent in range(wilds + 1, -1, -1):
                mask = short_by[spent] & finished
                for more, near in enumerate(nearly[: min(spent, group.most_wilds)], 1):
                    mask |= short_by[spent - more] & near
                short_by[spent] = mask
        return short_by[wilds] | short_by[wilds + 1] & self._wild_comes

    def _fares(self, group: Group, source: Source) -> Progress:
        if (group, source) not in self._progress:
            once, twice = self._arrivals[source]
            short_by = [0] * group.gaps + [EVERY]
            ways = [[self._cards[face] for face in faces] for faces in group.wants]
            complete = []
            for cards in ways:
                came = [once.get(card, 0) for card in cards]
                complete.append(reduce(and_, came))
                short_by[0] |= complete[-1]
                if group.gaps > 1:
                    short_by[-2] |= reduce(or_, came)
                if group.gaps > 2:
                    short_by[1] |= came[0] & came[1] | (came[0] | came[1]) & came[2]
            uses_up = _sole_uses(ways, complete, twice) if group.gaps <= 2 else {}
            self._progress[group, source] = Progress(short_by, uses_up)
        return self._progress[group, source]

    def _clash(self, first: Progress, second: Progress) -> Mask:
        """The futures in which two groups count on the same single card."""
        if (first, second) not in self._clashes:
            one, other = first.uses_up, second.uses_up
            shared = (one[card] & other[card] for card in one.keys() & other.keys())
            self._clashes[first, second] = reduce(or_, shared, 0)
        return self._clashes[first, second]


@cache
def every_nth(step: int) -> Mask:
    return sum(1 << at for at in range(0, FUTURES, step))


def _sole_uses(
    ways: Sequence[Sequence[Card]], complete: Sequence[Mask], twice: dict[Card, Mask]
) -> dict[Card, Mask]:
    finished = reduce(or_, complete, 0)
    uses = {}
    for card in {card for cards in ways for card in cards}:
        others = (mask for cards, mask in zip(ways, complete, strict=True) if card not in cards)
        uses[card] = finished & ~reduce(or_, others, twice.get(card, 0))
    return uses


def _dice(chance_a_turn: float, rng: Random) -> Callable[[], Mask]:
    """Rolls masks whose bits are set with the chance that each future's turns add up to."""
    width, scale = FUTURES // len(_TURNS), 1 << _PRECISION
    chances = [min(scale - 1, round(scale * chance_a_turn * turns)) for turns in _TURNS]
    digits = [
        sum(((1 << width) - 1) << width * at for at, c in enumerate(chances) if c >> digit & 1)
        for digit in range(_PRECISION)
    ]

    def roll() -> Mask:
        # Compares a random binary fraction with the chance, from the last digit up.
        mask = 0
        for digit in digits:
            coins = rng.getrandbits(FUTURES)
            mask = mask & coins | digit & (mask | coins)
        return mask

    return roll
