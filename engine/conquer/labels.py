"""A label is a card as it lies in a trick: `9H`, or pinned to the face it stands for, `7C=9H`."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from engine.cards import CARDS, JOKER, Card, show
from engine.conquer.phrases import Refusal
from engine.conquer.rules import HAND_SIZE
from engine.refusals import MoveRefusal
from engine.types import Json

Label: TypeAlias = str
# The new joker's one or two faces.
Wild: TypeAlias = tuple[Card, ...]

_LONGEST_LIST = HAND_SIZE + 1


def card_of(label: Label) -> Card:
    return label[:2]


def face_of(label: Label) -> Card:
    return label[-2:]


def pinned(card: Card, face: Card, wild: Wild) -> Label:
    return f"{card}={face}" if card == JOKER or card in wild else card


def plain_faces(card: Card, wild: Wild) -> tuple[Card, ...]:
    """The faces of a card that is not wild."""
    return wild if card == JOKER else (card,)


def plain_card(face: Card, wild: Wild) -> Card:
    """The card that has a face without being wild."""
    return JOKER if face in wild else face


def faces_for(label: Label, wild: Wild) -> tuple[Card, ...] | None:
    """The faces that a label can have, or None for a wild card that is free to be any."""
    card, face = card_of(label), face_of(label)
    own = None if card in wild else plain_faces(card, wild)
    if label == card:
        return own
    if own is None or face in own:
        return (face,)
    raise Refusal.CANNOT_STAND_FOR(card=show(card), face=show(face))


def show_all(labels: Iterable[Label]) -> str:
    return " ".join("=".join(map(show, label.split("="))) for label in labels)


def is_label(label: Any) -> bool:
    if not isinstance(label, str) or card_of(label) not in CARDS:
        return False
    face = label[3:]
    return len(label) == 2 or (label[2] == "=" and face in CARDS and face != JOKER)


def is_group(group: Any) -> bool:
    return isinstance(group, list) and len(group) <= _LONGEST_LIST and all(map(is_label, group))


def label_in(move: Json, field: str) -> Label:
    if not is_label(move.get(field)):
        raise MoveRefusal.BAD_MOVE(field=field)
    return str(move[field])


def list_in(move: Json, field: str) -> list[Any]:
    """A list with no more entries than a hand has cards. It may be left out."""
    entries = move.get(field, [])
    if not isinstance(entries, list) or len(entries) > _LONGEST_LIST:
        raise MoveRefusal.BAD_MOVE(field=field)
    return entries


def groups_in(move: Json, field: str) -> list[list[Label]]:
    groups = list_in(move, field)
    if not all(map(is_group, groups)):
        raise MoveRefusal.BAD_MOVE(field=field)
    return groups
