"""A hand as the searches see it: which shapes its cards can fill. Cards are the bits of a mask."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from engine.cards import Card
from engine.conquer.labels import Label, card_of, pinned, plain_card, plain_faces
from engine.conquer.shapes import LONGEST_LAID, SHORTEST, Shape, shapes_with
from engine.conquer.turn import Turn


def sizes_up_to(longest: int) -> tuple[int, ...]:
    """The sizes of trick that a search must try. Runs longer than five split in two."""
    return tuple(range(SHORTEST, min(longest, LONGEST_LAID + 1) + 1))


def hand_of(turn: Turn, longest: int) -> "Hand":
    """The hand, for tricks of at most so many cards."""
    return (OneWildHand if turn.rules.one_wild_per_trick else Hand)(turn, longest)


class Hand:
    """Wild cards are only a count. A face is always filled by a plain card where one is left,
    which loses nothing: a wild card in its place could swap with it."""

    def __init__(self, turn: Turn, longest: int) -> None:
        cards, wild, sizes = turn.hand, turn.wild, sizes_up_to(longest)
        self.wild = wild
        self.wilds = sum(card in wild for card in cards)
        plain = [card for card in cards if card not in wild]
        held = {face for card in plain for face in plain_faces(card, wild)}
        # For each card that has a bit, the shapes that the whole hand could fill around it.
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

    def order(self, cards: Iterable[Card], choices: Callable[[Card], float]) -> None:
        """Gives the cards with the fewest choices the lowest bits, so that searches fail early."""
        self.cards = sorted(cards, key=lambda card: (choices(card), card))
        self.all = (1 << len(self.cards)) - 1
        self._holders: dict[Card, int] = {}
        for bit, card in enumerate(self.cards):
            for face in self._fills(card):
                self._holders[face] = self._holders.get(face, 0) | 1 << bit

    def first(self, left: int) -> Card:
        return self.cards[(left & -left).bit_length() - 1]

    def without(self, card: Card) -> tuple[int, int]:
        """The bits and the count of wild cards that are left when one card is set aside."""
        if card not in self.cards:
            return self.all, self.wilds - 1
        return self.all ^ 1 << self.cards.index(card), self.wilds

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

    def spend(self, faces: Iterable[Card], cards: list[Card]) -> list[Label]:
        """Takes out of `cards` the ones that `fill` counted on for these faces."""
        labels = []
        for face in faces:
            card = plain_card(face, self.wild)
            if card not in cards:
                card = next(each for each in self.wild if each in cards)
            cards.remove(card)
            labels.append(pinned(card, face, self.wild))
        return labels

    def _fills(self, card: Card) -> Iterable[Card]:
        return plain_faces(card, self.wild)


class OneWildHand(Hand):
    """With one stand-in to a trick, it matters which card goes where. So wild cards have bits too,
    and each way to fill a shape is a shape of its own, with labels in place of its faces."""

    def __init__(self, turn: Turn, longest: int) -> None:
        cards, wild, sizes = turn.hand, turn.wild, sizes_up_to(longest)
        self.wild, self.wilds = wild, 0
        self._held = list(cards)
        self._wild_held = [card for card in wild if card in cards]
        # By face, the labels that have it without standing in.
        self._own: dict[Card, list[Label]] = {}
        for card in sorted(set(cards), key=lambda card: (card in wild, card)):
            for face in plain_faces(card, wild):
                self._own.setdefault(face, []).append(pinned(card, face, wild))
        spare = min(turn.rules.most_stand_ins, len(self._wild_held))
        near = {
            shape: None
            for size in sizes
            for face in self._own
            for shape in shapes_with(face, size)
            if size - len(self._own.keys() & shape.faces) <= spare
        }
        # Of the readings of the same cards, only the highest is of use.
        best: dict[tuple[Card, ...], Shape] = {}
        for shape in sorted(near, key=lambda shape: -shape.value):
            for labels in self.fillings(shape.faces, spare > 0):
                used = tuple(sorted(map(card_of, labels)))
                if used not in best:
                    best[used] = shape._replace(faces=labels)
        self.shapes = {card: [] for card in cards}
        for used in sorted(best, key=lambda used: sum(card in wild for card in used)):
            for card in set(used):
                self.shapes[card].append(best[used])
        self.order(cards, lambda card: len(self.shapes[card]))

    def fillings(self, faces: Sequence[Card], may_stand_in: bool) -> Iterator[tuple[Label, ...]]:
        """Each way in which the hand's cards can have these faces."""
        own = [self._own.get(face, []) for face in faces]
        found = list(product(*own))
        for at, face in enumerate(faces if may_stand_in else ()):
            standing = [pinned(card, face, self.wild) for card in self._wild_held if card != face]
            found += product(*own[:at], standing, *own[at + 1 :])
        for labels in found:
            cards = [card_of(label) for label in labels if "=" in label]
            if all(cards.count(card) <= self._held.count(card) for card in cards):
                yield labels

    def fill(self, faces: Iterable[Label], left: int, wilds: int) -> tuple[int, int]:
        holders = self._holders
        for label in faces:
            held = holders[label[:2]] & left
            if not held:
                return left, -1
            left ^= held & -held
        return left, 0

    def spend(self, faces: Iterable[Label], cards: list[Card]) -> list[Label]:
        labels = list(faces)
        for label in labels:
            cards.remove(card_of(label))
        return labels

    def _fills(self, card: Card) -> Iterable[Card]:
        return (card,)
