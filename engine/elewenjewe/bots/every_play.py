"""Every legal play, down to the scoops that leave cards behind. Only an exact search needs them."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from engine.elewenjewe.bots.board import Hand, Heap, Heaps, Play, Reach, scoops, trail, without
from engine.elewenjewe.captures import takes_all, takes_together
from engine.elewenjewe.sums import (
    JOKER_RANK,
    KING,
    ONE,
    RANK_OF,
    TEN,
    Tally,
    count,
    groups_within,
    jokers_among,
    size,
    tally,
)
from engine.types import Json


class EveryPlay:
    def __init__(self, reach: Reach) -> None:
        self._reach, self._rules = reach, reach.rules
        self._takeable = cache(self._find_takeable)

    def of(self, seat: int, hand: Hand, loose: Tally, piles: Heaps) -> Iterator[Play]:
        """The likely plays first, so that a search seldom has to list the rest. Some come twice."""
        ranks = dict.fromkeys(hand)
        biggest = [play for rank in ranks for play in scoops(self._reach, rank, loose, piles)]
        yield from sorted(biggest, key=lambda play: -play.points)
        for rank in ranks:
            yield trail(rank, loose, piles)
        for rank in ranks:
            yield from self._smaller_scoops(rank, loose, piles)
            if self._rules.esun and rank != JOKER_RANK:
                yield from self._builds(seat, rank, without(hand, rank), loose, piles)

    def _smaller_scoops(self, rank: int, loose: Tally, piles: Heaps) -> Iterator[Play]:
        jokers = jokers_among(loose)
        most_piles = len(piles) if takes_together(self._rules, rank) else 0
        for how_many in range(most_piles + 1):
            for standing in combinations(piles, len(piles) - how_many):
                piled = sum(pile.cards for pile in piles) - sum(pile.cards for pile in standing)
                for cards in self._parts(rank, loose - jokers):
                    if cards or piled:
                        points = 1 + size(cards + jokers + piled)
                        yield Play("capture", rank, points, loose - cards - jokers, standing)

    def _builds(
        self, seat: int, rank: int, kept: Hand, loose: Tally, piles: Heaps
    ) -> Iterator[Play]:
        with_card = loose - jokers_among(loose) + ONE[rank]
        for taker in sorted(set(kept) - {JOKER_RANK}):
            for cards in self._takeable(taker, with_card):
                if count(cards, rank) and size(cards) > 1:
                    built = (*piles, Heap(seat, cards))
                    yield Play("build", rank, 0, loose + ONE[rank] - cards, built)

    def _parts(self, rank: int, plain: Tally) -> Iterator[Tally]:
        """All that a rank could take from these loose cards, which includes nothing."""
        if takes_together(self._rules, rank):
            # A full table has millions of parts, so they are never held in a list.
            return _every_part(plain, KING)
        return iter(self._takeable(rank, plain))

    def _find_takeable(self, rank: int, plain: Tally) -> list[Tally]:
        if rank == JOKER_RANK:
            return [0, *(ONE[other] for other in range(KING + 1) if count(plain, other))]
        if rank > TEN:
            found = [ONE[rank] * copies for copies in range(count(plain, rank) + 1)]
        else:
            found, known = [0], {0}
            for cards in found:
                more = {cards + group for group in groups_within(plain - cards, rank)} - known
                known |= more
                found += sorted(more)
        if self._rules.yoruba:
            return [cards for cards in found if takes_all(self._rules, rank, cards)]
        return found


def as_play(move: Json, seat: int, view: Json) -> Play:
    """A legal trail, capture or build as the bots think of it."""
    rank, named = RANK_OF[move["card"]], set(move.get("cards", ()))
    loose = tally(view["table"])
    taken = tally(card for card in view["table"] if card in named)
    standing = [pile for pile in view["piles"] if pile["cards"][0] not in named]
    piles = tuple(Heap(pile["owner"], tally(pile["cards"])) for pile in standing)
    if move["type"] == "trail":
        return trail(rank, loose, piles)
    if move["type"] == "build":
        return Play("build", rank, 0, loose - taken, (*piles, Heap(seat, taken + ONE[rank])))
    taken += jokers_among(loose - taken)
    piled = sum(len(pile["cards"]) for pile in view["piles"] if pile not in standing)
    return Play("capture", rank, 1 + size(taken) + piled, loose - taken, piles)


def _every_part(cards: Tally, highest: int) -> Iterator[Tally]:
    """Each part of these cards that has no higher rank, starting from the whole."""
    if highest == JOKER_RANK:
        yield 0
        return
    for rest in _every_part(cards, highest - 1):
        for copies in range(count(cards, highest), -1, -1):
            yield rest + copies * ONE[highest]
