"""The search for a way out when a trick may hold any number of wild cards."""

from collections.abc import Iterable, Iterator
from itertools import compress
from typing import NamedTuple, TypeAlias

from engine.cards import Card
from engine.conquer.changes import faces_beyond
from engine.conquer.labels import Label, plain_card
from engine.conquer.shapes import SHORTEST, Shape, shapes
from engine.conquer.solver.hand import hand_of
from engine.conquer.tricks import End
from engine.conquer.turn import Turn, lay_off_fields
from engine.types import Json


class Placing(NamedTuple):
    """Cards that make a new trick, or that go on one end of a trick on the table."""

    labels: list[Label]
    trick: int | None = None
    end: End | None = None


class Chain(NamedTuple):
    """Cards added one after another to one end of a trick on the table."""

    trick: int
    end: End | None
    faces: tuple[Card, ...]


Step: TypeAlias = Shape | Chain
# How many cards the search has added to each end of each trick, in four bits an end.
Growth: TypeAlias = int


def spelled_out(turn: Turn, throw: Card, placings: Iterable[Placing]) -> Json:
    """The fields of a complete `go_out`."""
    longest = turn.rules.longest_laid
    tricks: list[list[Label]] = []
    lay_offs: list[Json] = []
    for labels, index, end in placings:
        if index is None:
            index, end = len(turn.tricks) + len(tricks), "high"
            tricks.append(labels[:longest])
            labels = labels[longest:]
        lay_offs += [lay_off_fields(label, index, end) for label in labels]
    return {"discard": throw, "tricks": tricks, "lay_offs": lay_offs, "pairs": []}


class Search:
    """Places the first plain card left in every way that it can go, and remembers dead ends."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.hand = hand = hand_of(turn, turn.rules.longest_own)
        self.room = [turn.room(trick) for trick in turn.tricks]
        self.rationed = [turn.is_rationed(trick) for trick in turn.tricks]
        self.all_room = sum(self.room) - max(0, sum(compress(self.room, self.rationed)) - 1)
        self.chains: dict[Card, list[Chain]] = {card: [] for card in hand.cards}
        for chain in self._chains():
            self.chains[plain_card(chain.faces[-1], turn.wild)].append(chain)
        hand.order(hand.cards, self._choices)
        # For each plain card, the bits of a growth that can bear on it.
        self.concerns = [
            sum({0xFF << 8 * chain.trick for chain in self.chains[card]}) for card in hand.cards
        ]
        self.dead_ends: set[tuple[int, ...]] = set()

    def throwing(self, throws: list[Card]) -> Json | None:
        for throw in throws:
            left, wilds = self.hand.without(throw)
            steps = self._place(left, wilds, growth=0, room=self.all_room, may_add=True)
            if steps is not None:
                return spelled_out(self.turn, throw, self._placings(throw, steps))
        return None

    def _choices(self, card: Card) -> float:
        """How easy a card is to place. A place counts for less with each wild card it needs."""
        hand = self.hand
        steps: list[Step] = [*hand.shapes[card], *self.chains[card]]
        return sum(8.0 ** hand.fill(step.faces, hand.all, hand.wilds)[1] for step in steps)

    def _chains(self) -> Iterator[Chain]:
        """Each chain that the whole hand could fill, from a trick's end up to a plain card."""
        hand = self.hand
        for index, trick in enumerate(self.turn.tricks):
            for end, faces in faces_beyond(trick, hand.wild):
                left, wilds = hand.all, hand.wilds
                for size, face in enumerate(faces[: self.room[index]], 1):
                    left, spare = hand.fill([face], left, wilds)
                    if spare < 0:
                        break
                    if spare == wilds:
                        yield Chain(index, end, faces[:size])
                    wilds = spare

    def _place(
        self, left: int, wilds: int, growth: Growth, room: int, may_add: bool
    ) -> list[Step] | None:
        """The table takes `room` more cards, and rationed tricks one only while `may_add`."""
        if not left:
            return self._place_wilds(wilds, growth, may_add) if wilds else []
        # A dead end stays one whatever became of the tricks that these cards can't reach.
        concerns = 0
        for bit, mask in enumerate(self.concerns):
            if left >> bit & 1:
                concerns |= mask
        key = left, wilds, growth & concerns, min(room, left.bit_count() + wilds), may_add
        if key in self.dead_ends:
            return None
        hand = self.hand
        for shape, rest, spare in hand.tricks_for_first(left, wilds):
            if (steps := self._place(rest, spare, growth, room, may_add)) is not None:
                return [shape, *steps]
        for index, end, faces in self.chains[hand.first(left)]:
            at = 8 * index + 4 * (end == "high")
            new = faces[growth >> at & 0xF :]
            if not 0 < len(new) <= self._room_in(index, growth, may_add):
                continue
            rest, spare = hand.fill(new, left, wilds)
            if spare >= 0:
                still = may_add and not self.rationed[index]
                steps = self._place(rest, spare, growth + (len(new) << at), room - len(new), still)
                if steps is not None:
                    return [Chain(index, end, new), *steps]
        self.dead_ends.add(key)
        return None

    def _room_in(self, index: int, growth: Growth, may_add: bool) -> int:
        ends = growth >> 8 * index
        room = self.room[index] - (ends & 0xF) - (ends >> 4 & 0xF)
        return min(room, may_add) if self.rationed[index] else room

    def _place_wilds(self, wilds: int, growth: Growth, may_add: bool) -> list[Step] | None:
        """Wild cards left over make a trick of their own, or go wherever there is room."""
        if wilds >= SHORTEST:
            return [shapes(wilds)[0]]
        steps: list[Step] = []
        for index, is_rationed in enumerate(self.rationed):
            if room := self._room_in(index, growth, may_add):
                steps += [Chain(index, None, ())] * room
                may_add = may_add and not is_rationed
        return steps[:wilds] if len(steps) >= wilds else None

    def _placings(self, throw: Card, steps: list[Step]) -> Iterator[Placing]:
        cards = list(self.turn.hand)
        cards.remove(throw)
        for step in steps:
            labels = self.hand.spend(step.faces, cards) or [cards.pop()]
            yield (
                Placing(labels, step.trick, step.end)
                if isinstance(step, Chain)
                else Placing(labels)
            )
