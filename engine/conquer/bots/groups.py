"""The groups that a hand could grow: tricks, pairs and additions to the table, finished or not."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import log, prod
from typing import TypeAlias

from engine.cards import PACK, Card
from engine.conquer.labels import Wild, plain_card, plain_faces
from engine.conquer.pairs import pair_kind
from engine.conquer.rules import HAND_SIZE
from engine.conquer.shapes import LONGEST_LAID, SHORTEST, number_of, shapes_with
from engine.conquer.solver import laid_sizes
from engine.conquer.tricks import faces_beyond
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
        self.tricks = list(self._grow(0, (), 0))
        # By claim, the faces that the table would take from a later draw.
        self.openings: dict[int, list[Card]] = {}
        self.additions = list(self._additions())

    def cards(self, bits: int) -> list[Card]:
        return [card for bit, card in enumerate(self.plain) if bits >> bit & 1]

    def group(self, bits: int, size: int, wants: Wants) -> Group:
        chance = self._chance.__getitem__
        total = sum([prod(map(chance, faces)) for faces in wants])
        return Group(bits, size, wants, len(wants[0]), -log(min(total, 0.6) if wants[0] else 1))

    def pairs(self) -> Iterator[Group]:
        """The groups of a hand of pairs: pairs, half pairs, and its one trick."""
        wild = self.turn.wild
        kinds = [(1 << bit, pair_kind(card, wild)) for bit, card in enumerate(self.plain)]
        for (bit, kind), (other, other_kind) in combinations(kinds, 2):
            if kind == other_kind:
                yield self.group(bit | other, 2, ((),))
        for bit, kind in kinds:
            yield self.group(bit, 2, _partners(kind, wild))
        for trick in self.tricks:
            if trick.size == SHORTEST:
                yield Group(trick.bits | ONLY_ONE, trick.size, trick.wants, trick.gaps, trick.cost)

    def _grow(self, bits: int, faces: tuple[Card, ...], start: int) -> Iterator[Group]:
        sizes = laid_sizes(self.turn.rules)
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
            room = min(turn.longest(trick) - len(trick.cards), LONGEST_LAID)
            if trick.owner == turn.seat:
                claim = ONLY_ONE << 1 + index if room == 1 else 0
            elif turn.rules.lay_off == "last_card":
                claim, room = ONLY_ONE, min(room, 1)
            else:
                claim = 0
            for _, faces in faces_beyond(trick, turn.wild) if room > 0 else ():
                yield from self._chains(index, faces[:room], claim, holder)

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
def _partners(kind: tuple[str, bool], wild: Wild) -> Wants:
    return tuple((face,) for face in PACK if pair_kind(face, wild) == kind)
