"""The search behind going out and arranging a hand: which shapes a hand's cards can fill.

Plain cards are the bits of a mask, and wild cards only a count. A face is always filled by a plain
card where one is left, which loses nothing: a wild card in its place could swap with it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from engine.cards import Card
from engine.conquer.labels import Label, Wild, pinned, plain_card, plain_faces
from engine.conquer.rules import Rules
from engine.conquer.shapes import LONGEST_LAID, SHORTEST, Shape, shapes, shapes_with

LAID_SIZES = (SHORTEST, LONGEST_LAID)
Choice: TypeAlias = tuple[int, tuple[Shape, ...]]


def laid_sizes(rules: Rules) -> tuple[int, ...]:
    """The sizes of trick that a player can make alone. Runs longer than five split in two."""
    return (*LAID_SIZES, LONGEST_LAID + 1) if rules.own_runs_grow else LAID_SIZES


class Hand:
    def __init__(self, cards: Sequence[Card], wild: Wild, sizes: Sequence[int] = LAID_SIZES):
        self.wild = wild
        self.wilds = sum(card in wild for card in cards)
        plain = [card for card in cards if card not in wild]
        held = {face for card in plain for face in plain_faces(card, wild)}
        # For each plain card, the shapes that the whole hand could fill around it.
        self.shapes = {
            card: [
                shape
                for size in sizes
                for face in plain_faces(card, wild)
                for shape in shapes_with(face, size)
                if size - len(held.intersection(shape.faces)) <= self.wilds
            ]
            for card in plain
        }
        self.order(plain, lambda card: len(self.shapes[card]))

    def order(self, plain: Iterable[Card], choices: Callable[[Card], float]) -> None:
        """Gives the cards with the fewest choices the lowest bits, so that searches fail early."""
        self.plain = sorted(plain, key=lambda card: (choices(card), card))
        self.all = (1 << len(self.plain)) - 1
        self._holders: dict[Card, int] = {}
        for bit, card in enumerate(self.plain):
            for face in plain_faces(card, self.wild):
                self._holders[face] = self._holders.get(face, 0) | 1 << bit

    def first(self, left: int) -> Card:
        return self.plain[(left & -left).bit_length() - 1]

    def without(self, card: Card) -> tuple[int, int]:
        """The plain cards and the wild cards that are left when one card is set aside."""
        if card in self.wild:
            return self.all, self.wilds - 1
        return self.all ^ 1 << self.plain.index(card), self.wilds

    def fill(self, faces: Iterable[Card], left: int, wilds: int) -> tuple[int, int]:
        """What is left once the faces are filled. Fewer than no wild cards means they can't be."""
        holders = self._holders
        for face in faces:
            if held := holders.get(face, 0) & left:
                left ^= held & -held
            else:
                wilds -= 1
        return left, wilds

    def tricks_for_first(self, left: int, wilds: int) -> Iterator[tuple[Shape, int, int]]:
        """Each shape that the first card left can be in, with what it leaves."""
        for shape in self.shapes[self.first(left)]:
            rest, spare = self.fill(shape.faces, left, wilds)
            if spare >= 0:
                yield shape, rest, spare


def spend(faces: Iterable[Card], cards: list[Card], wild: Wild) -> list[Label]:
    """Takes out of `cards` the ones that `Hand.fill` counted on for these faces."""
    labels = []
    for face in faces:
        card = plain_card(face, wild)
        if card not in cards:
            card = next(each for each in wild if each in cards)
        cards.remove(card)
        labels.append(pinned(card, face, wild))
    return labels


def best_tricks(
    cards: Sequence[Card], wild: Wild, keep: Sequence[Card], worth: Callable[[Shape], int]
) -> list[list[Label]]:
    """The tricks of the highest total worth that leave one of `keep`, if any, in hand."""
    hand = Hand(cards, wild)

    @cache
    def best(left: int, wilds: int) -> Choice:
        if not left:
            own = shapes(wilds)[:1] if wilds >= SHORTEST else ()
            return sum(map(worth, own)), own
        found = best(left & left - 1, wilds)
        for shape, rest, spare in hand.tricks_for_first(left, wilds):
            total, others = best(rest, spare)
            if (total := total + worth(shape)) > found[0]:
                found = total, (shape, *others)
        return found

    rest, start = list(cards), (hand.all, hand.wilds)
    if keep:
        kept = max(keep, key=lambda card: best(*hand.without(card))[0])
        rest.remove(kept)
        start = hand.without(kept)
    chosen = best(*start)[1]
    return [spend(shape.faces, rest, wild) for shape in chosen]
