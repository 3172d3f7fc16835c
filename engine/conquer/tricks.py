"""Tricks: how a group of cards is read as one, and how one grows on the table."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Self, TypeAlias

from engine.cards import JOKER, RANKS, SUITS, Card, show
from engine.conquer.labels import Label, Wild, card_of, face_of, faces_for, pinned, show_all
from engine.conquer.phrases import Refusal
from engine.conquer.shapes import (
    HIGH_ACE,
    LONGEST_LAID,
    LONGEST_RUN,
    LOW_ACE,
    SHORTEST,
    Shape,
    number_of,
    run_of,
    set_of,
    shapes,
    shapes_with,
)
from engine.refusals import Refused
from engine.types import Json

End: TypeAlias = Literal["low", "high"]


class Trick(NamedTuple):
    owner: int
    shape: Shape
    # One for each of the shape's faces, with wild cards and printed jokers pinned.
    cards: tuple[Label, ...]

    @classmethod
    def from_json(cls, trick: Json) -> Self:
        cards = tuple(trick["cards"])
        first = face_of(cards[0])
        if trick["kind"] == "set":
            shape = set_of(first[0], tuple(label[-1] for label in cards))
        else:
            shape = run_of(first[1], number_of(first), number_of(first) + len(cards) - 1)
        return cls(trick["owner"], shape, cards)

    def to_json(self) -> Json:
        owner, shape, cards = self
        return {"owner": owner, "kind": shape.kind, "value": shape.value, "cards": list(cards)}

    @property
    def longest(self) -> int:
        return LONGEST_RUN if self.shape.kind == "run" else LONGEST_LAID


class Addition(NamedTuple):
    """One card's place in a trick, and the trick with the card in it. A set has no ends."""

    label: Label
    end: End | None
    trick: Trick


def readings(labels: Sequence[Label], wild: Wild, owner: int) -> Iterator[Trick]:
    """Every trick that the cards can be, the highest first."""
    # Cards with the fewest faces choose first. Sorting also makes the order sent irrelevant.
    choices = [(card_of(label), faces_for(label, wild)) for label in sorted(labels)]
    choices.sort(key=lambda choice: len(choice[1] or RANKS))
    known, size = choices[0][1], len(labels)
    for shape in shapes_with(known[0], size) if known and len(known) == 1 else shapes(size):
        placed: dict[Card, Label] = {}
        for card, faces in choices:
            free = [f for f in shape.faces if f not in placed and (faces is None or f in faces)]
            if not free:
                break
            placed[free[0]] = pinned(card, free[0], wild)
        else:
            yield Trick(owner, shape, tuple(placed[face] for face in shape.faces))


def read_trick(labels: Sequence[Label], wild: Wild, owner: int) -> Trick:
    """The trick that these cards are laid as."""
    if not SHORTEST <= len(labels) <= LONGEST_LAID:
        raise Refusal.TRICK_SIZE(count=len(labels))
    trick = next(readings(labels, wild, owner), None)
    if trick is None:
        raise _why_no_trick(labels, wild)
    return trick


def additions(trick: Trick, label: Label, wild: Wild) -> list[Addition]:
    """The places that a card has in a trick, the high end first."""
    card, faces = card_of(label), faces_for(label, wild)
    owner, shape, cards = trick
    if len(cards) == trick.longest:
        return []
    if shape.kind == "set":
        return _added_to_set(trick, card, faces, wild)
    found = []
    suit = shape.faces[0][1]
    if shape.high < HIGH_ACE:
        grown = run_of(suit, shape.low, shape.high + 1)
        added = pinned(card, grown.faces[-1], wild)
        if faces is None or grown.faces[-1] in faces:
            found.append(Addition(added, "high", Trick(owner, grown, (*cards, added))))
    if shape.low > LOW_ACE:
        grown = run_of(suit, shape.low - 1, shape.high)
        added = pinned(card, grown.faces[0], wild)
        if faces is None or grown.faces[0] in faces:
            found.append(Addition(added, "low", Trick(owner, grown, (added, *cards))))
    return found


def faces_beyond(trick: Trick, wild: Wild) -> list[tuple[End | None, tuple[Card, ...]]]:
    """Each way that a trick could grow if it had the room, as the faces to add one by one."""
    shape = trick.shape
    if shape.kind == "set":
        return [(None, (face,)) for face in _faces_wanted(trick, wild)]
    suit = shape.faces[0][1]
    above = run_of(suit, shape.high + 1, HIGH_ACE).faces
    below = run_of(suit, LOW_ACE, shape.low - 1).faces[::-1]
    return [("high", above), ("low", below)]


def _faces_wanted(trick: Trick, wild: Wild) -> list[Card]:
    """The faces that a set of three takes. Its wild cards make room for any of them."""
    held = [face_of(label) for label in trick.cards if card_of(label) not in wild]
    return [face for suit in SUITS if (face := trick.shape.faces[0][0] + suit) not in held]


def _added_to_set(
    trick: Trick, card: Card, faces: tuple[Card, ...] | None, wild: Wild
) -> list[Addition]:
    full = set_of(trick.shape.faces[0][0], tuple(SUITS))
    [missing] = set(full.faces) - set(trick.shape.faces)
    fitting = [face for face in _faces_wanted(trick, wild) if faces is None or face in faces]
    if not fitting:
        return []
    face = missing if missing in fitting else fitting[0]
    placed = dict(zip(trick.shape.faces, trick.cards, strict=True))
    if face != missing:
        placed[missing] = pinned(card_of(placed[face]), missing, wild)
    placed[face] = pinned(card, face, wild)
    cards = tuple(placed[each] for each in full.faces)
    return [Addition(placed[face], None, Trick(trick.owner, full, cards))]


def _why_no_trick(labels: Sequence[Label], wild: Wild) -> Refused:
    as_wild = [wild[0] if label == JOKER else label for label in labels]
    if JOKER in labels and any(readings(as_wild, wild, owner=0)):
        return Refusal.JOKER_NOT_WILD(faces=" / ".join(map(show, wild)))
    faces = [face_of(label) for label in labels if label != JOKER and label not in wild]
    ranks, suits = {face[0] for face in faces}, {face[1] for face in faces}
    twins = [face for face in faces if faces.count(face) > 1]
    if len(ranks) == 1 and twins:
        return Refusal.TWINS_IN_SET(card=show(twins[0]))
    if len(suits) == 1 and {"K", "2"} <= ranks <= set("QKA23"):
        return Refusal.ACE_IN_THE_MIDDLE()
    return Refusal.NOT_A_TRICK(cards=show_all(labels))
