"""The search for a way out when only one card of a trick may stand for another."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from engine.cards import Card
from engine.conquer.changes import faces_beyond
from engine.conquer.labels import Label, card_of
from engine.conquer.shapes import SHORTEST
from engine.conquer.solver.hand import OneWildHand
from engine.conquer.solver.search import Placing, spelled_out
from engine.conquer.tricks import End, Trick, stand_ins
from engine.conquer.turn import Turn
from engine.types import Json

# The claim on the one place that `last_card` allows. Each higher bit is a trick on the table.
_RATION = 1
_HIGH: tuple[End | None, ...] = ("high",)
_LOW: tuple[End | None, ...] = ("low",)


class Growth(NamedTuple):
    """All the cards that are added to one trick on the table. No two growths share a claim."""

    trick: int
    claim: int
    labels: tuple[Label, ...]
    ends: tuple[End | None, ...]


class OneWildSearch:
    """Places the first card left in every way that it can go, and remembers dead ends."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.hand = hand = OneWildHand(turn, turn.rules.longest_own)
        self.growths: dict[Card, list[Growth]] = {card: [] for card in turn.hand}
        for index, trick in enumerate(turn.tricks):
            claim = _RATION if turn.is_rationed(trick) else 2 << index
            ways = {tuple(sorted(map(card_of, way[0]))): way for way in self._ways_to_grow(trick)}
            for cards, (labels, ends) in ways.items():
                for card in set(cards):
                    self.growths[card].append(Growth(index, claim, labels, ends))
        hand.order(turn.hand, lambda card: len(hand.shapes[card]) + len(self.growths[card]))
        # For each card, the claims that can bear on it.
        self.concerns = [sum({way.claim for way in self.growths[card]}) for card in hand.cards]
        self.dead_ends: set[tuple[int, int]] = set()

    def throwing(self, throws: list[Card]) -> Json | None:
        for throw in throws:
            steps = self._place(self.hand.without(throw)[0], claimed=0)
            if steps is not None:
                return spelled_out(self.turn, throw, steps)
        return None

    def _ways_to_grow(
        self, trick: Trick
    ) -> Iterator[tuple[tuple[Label, ...], tuple[End | None, ...]]]:
        turn = self.turn
        room = turn.room(trick)
        if room and trick.shape.kind == "set":
            for card in dict.fromkeys(turn.hand):
                yield from (((place.label,), (None,)) for place in turn.additions(trick, card))
        elif room:
            (_, above), (_, below) = faces_beyond(trick, turn.wild)
            may_stand_in = stand_ins(trick.cards, turn.wild) < turn.rules.most_stand_ins
            # Three cards at one end could be laid as a trick of their own.
            for up, down in product(range(SHORTEST), repeat=2):
                if 0 < up + down <= room and up <= len(above) and down <= len(below):
                    ends = _HIGH * up + _LOW * down
                    for labels in self.hand.fillings(above[:up] + below[:down], may_stand_in):
                        yield labels, ends

    def _place(self, left: int, claimed: int) -> list[Placing] | None:
        if not left:
            return []
        concerns = 0
        for bit, claims in enumerate(self.concerns):
            if left >> bit & 1:
                concerns |= claims
        key = left, claimed & concerns
        if key in self.dead_ends:
            return None
        hand = self.hand
        for shape, rest, _ in hand.tricks_for_first(left, 0):
            if (steps := self._place(rest, claimed)) is not None:
                return [Placing(list(shape.faces)), *steps]
        for index, claim, labels, ends in self.growths[hand.first(left)]:
            rest, spare = (left, -1) if claim & claimed else hand.fill(labels, left, 0)
            if spare >= 0 and (steps := self._place(rest, claimed | claim)) is not None:
                added = zip(labels, ends, strict=True)
                return [*(Placing([label], index, end) for label, end in added), *steps]
        self.dead_ends.add(key)
        return None
