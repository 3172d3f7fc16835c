"""The groups that a hand could grow: tricks, pairs and additions to the table, finished or not."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from math import log, prod
from typing import TypeAlias

from engine.cards import PACK, Card
from engine.conquer.changes import faces_beyond
from engine.conquer.labels import Wild, plain_card, plain_faces
from engine.conquer.pairs import is_pair
from engine.conquer.rules import HAND_SIZE
from engine.conquer.shapes import LONGEST_LAID, SHORTEST, number_of, shapes_with
from engine.conquer.solver.hand import sizes_up_to
from engine.conquer.tricks import stand_ins
from engine.conquer.turn import Turn

# The ways to finish a group, each as the faces that it still lacks.
Wants: TypeAlias = tuple[tuple[Card, ...], ...]

# The low bits of a mask are the hand's plain cards. Each higher bit is a claim that only one group
# of a plan can make: the trick of pairs, the one card of `last_card`, an own trick's last place.
CARD_BITS = (1 << HAND_SIZE + 2) - 1
ONLY_ONE = CARD_BITS + 1

_MOST_GAPS = 2
# How likely one copy of a card is to come in time, and how many copies a wild card is as good as.
_CHANCE, _WILD_COPIES = 0.025, 0.3


@dataclass(slots=True, eq=False)
class Group:
    bits: int
    size: int
    wants: Wants
    gaps: int
    # The negative logarithm of the chance to finish it, so that costs add up.
    cost: float
    # For an addition: its trick on the table, and the face that goes there first.
    onto: tuple[int, Card] | None = None
    # For a trick: the most that it can be worth.
    value: int = 0
    # How many of its gaps wild cards may fill.
    most_wilds: int = SHORTEST


class Groups:
    def __init__(self, turn: Turn, unseen: Counter[Card]) -> None:
        self.turn = turn
        wild = turn.wild
        # Neighbours get neighbouring bits, which keeps the planner's table small.
        self.plain = sorted(
            (card for card in turn.hand if card not in wild),
            key=lambda card: (number_of(plain_faces(card, wild)[0]), card),
        )
        self._faces = [
            (1 << bit, face)
            for bit, card in enumerate(self.plain)
            for face in plain_faces(card, wild)
        ]
        self._chance = {
            face: _CHANCE * (unseen[plain_card(face, wild)] + _WILD_COPIES) for face in PACK
        }
        self.most_wilds = turn.rules.most_stand_ins
        self.tricks = list(self._grow(0, (), 0))
        # By claim, the faces that the table would take from a later draw.
        self.openings: dict[int, list[Card]] = {}
        self.additions = list(self._additions())

    def cards(self, bits: int) -> list[Card]:
        return [card for bit, card in enumerate(self.plain) if bits >> bit & 1]

    def group(self, bits: int, size: int, wants: Wants) -> Group:
        chance = self._chance.__getitem__
        total = sum([prod(map(chance, faces)) for faces in wants])
        cost = -log(min(total, 0.6) if wants[0] else 1)
        return Group(bits, size, wants, len(wants[0]), cost, most_wilds=self.most_wilds)

    def pairs(self) -> Iterator[Group]:
        """The groups of a hand of pairs: pairs, half pairs, and its one trick."""
        wild = self.turn.wild
        cards = [(1 << bit, card) for bit, card in enumerate(self.plain)]
        for (bit, card), (other_bit, other) in combinations(cards, 2):
            if not _partners(card, wild).keys().isdisjoint(plain_faces(other, wild)):
                yield self.group(bit | other_bit, 2, ((),))
        for bit, card in cards:
            yield self.group(bit, 2, tuple((face,) for face in _partners(card, wild)))
        for trick in self.tricks:
            if trick.size == SHORTEST:
                yield replace(trick, bits=trick.bits | ONLY_ONE, value=0)

    def _grow(self, bits: int, faces: tuple[Card, ...], start: int) -> Iterator[Group]:
        sizes = sizes_up_to(self.turn.rules.longest_own)
        for at, (bit, face) in enumerate(self._faces[start:], start + 1):
            held = (*faces, face)
            if bit & bits or (ways := _ways_to_finish(held, sizes)) is None:
                continue
            for size, wants, value in ways:
                trick = self.group(bits | bit, size, wants)
                trick.value = value
                yield trick
            yield from self._grow(bits | bit, held, at)

    def _additions(self) -> Iterator[Group]:
        turn = self.turn
        # Only one twin may go on the table, or both would be counted for the same place.
        holder = {face: bit for bit, face in reversed(self._faces)}
        for index, trick in enumerate(turn.tricks):
            room = min(turn.room(trick), LONGEST_LAID)
            if turn.is_rationed(trick):
                claim = ONLY_ONE
            else:
                claim = ONLY_ONE << 1 + index if trick.owner == turn.seat and room == 1 else 0
            most_wilds = self.most_wilds - stand_ins(trick.cards, turn.wild)
            for end, faces in faces_beyond(trick, turn.wild) if room else ():
                # A set's wild card can't always make room without breaking the limit.
                if end or turn.additions(trick, plain_card(faces[0], turn.wild)):
                    for chain in self._chains(index, faces[:room], claim, holder):
                        chain.most_wilds = most_wilds
                        yield chain

    def _chains(
        self, index: int, faces: tuple[Card, ...], claim: int, holder: Mapping[Card, int]
    ) -> Iterator[Group]:
        bits = 0
        lacking: tuple[Card, ...] = ()
        for size, face in enumerate(faces, 1):
            if face in holder:
                bits |= holder[face]
            elif lacking:
                return
            else:
                lacking = (face,)
                if not bits:
                    self.openings.setdefault(claim, []).append(face)
            if bits:
                chain = self.group(bits | claim, size, (lacking,))
                chain.onto = index, faces[0]
                yield chain


@cache
def _ways_to_finish(
    held: tuple[Card, ...], sizes: tuple[int, ...]
) -> list[tuple[int, Wants, int]] | None:
    """Each size of trick that these faces are near, with its wants and value. None if no trick of
    any size has them all."""
    fitting = {
        size: [s for s in shapes_with(held[0], size) if len({*held} & {*s.faces}) == len(held)]
        for size in sizes
    }
    if not any(fitting.values()):
        return None
    return [
        (size, tuple(tuple(f for f in s.faces if f not in held) for s in found), found[0].value)
        for size, found in fitting.items()
        if found and size - len(held) <= _MOST_GAPS
    ]


@cache
def _partners(card: Card, wild: Wild) -> dict[Card, None]:
    """The faces that make a pair with a plain card, in the pack's order."""
    return dict.fromkeys(face for face in PACK if is_pair(card, plain_card(face, wild), wild))
