"""How a trick on the table changes: a card is added to it, or swapped for one of its wild cards.

These are the rules of the trick alone. `Turn` says who may do it, and when.
"""

from typing import NamedTuple

from engine.cards import SUITS, Card
from engine.conquer.labels import Label, Wild, card_of, face_of, faces_for, pinned
from engine.conquer.readings import readings
from engine.conquer.rules import Rules
from engine.conquer.shapes import HIGH_ACE, LOW_ACE, run_of, set_of
from engine.conquer.tricks import End, Trick, stand_ins


class Addition(NamedTuple):
    """One card's place in a trick, and the trick with the card in it. A set has no ends."""

    label: Label
    end: End | None
    trick: Trick


class Swap(NamedTuple):
    """One card's place in a trick, the wild card that it frees, and the trick afterwards."""

    label: Label
    wild: Card
    trick: Trick


def additions(trick: Trick, label: Label, wild: Wild, rules: Rules) -> list[Addition]:
    """The places that a card has in a trick, the high end first."""
    card, faces = card_of(label), faces_for(label, wild)
    owner, shape, cards = trick
    if len(cards) == trick.longest:
        return []
    if shape.kind == "set":
        [missing] = {shape.faces[0][0] + suit for suit in SUITS} - set(shape.faces)
        joined = _into_set(trick, label, missing, wild, rules)
        return [Addition(joined[0], None, joined[1])] if joined else []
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
    return [each for each in found if stand_ins(each.trick.cards, wild) <= rules.most_stand_ins]


def swaps(trick: Trick, label: Label, wild: Wild, rules: Rules) -> list[Swap]:
    """The ways in which a card frees a wild card from a trick, the one in its own place first."""
    card, faces = card_of(label), faces_for(label, wild)
    if faces is None or card in wild:
        return []
    found = []
    for lying in sorted(trick.cards, key=lambda lying: face_of(lying) not in faces):
        if card_of(lying) not in wild:
            continue
        face = face_of(lying)
        if trick.shape.kind == "set":
            rest = trick._replace(cards=tuple(each for each in trick.cards if each != lying))
            if joined := _into_set(rest, label, face, wild, rules):
                found.append(Swap(joined[0], card_of(lying), joined[1]))
        elif face in faces:
            given = pinned(card, face, wild)
            cards = tuple(given if each == lying else each for each in trick.cards)
            found.append(Swap(given, card_of(lying), trick._replace(cards=cards)))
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
    """The faces that a set takes. Its wild cards make room for any of them."""
    held = [face_of(label) for label in trick.cards if card_of(label) not in wild]
    return [face for suit in SUITS if (face := trick.shape.faces[0][0] + suit) not in held]


def _into_set(
    trick: Trick, label: Label, vacant: Card, wild: Wild, rules: Rules
) -> tuple[Label, Trick] | None:
    """The card as it lies, and the set. A wild card that is in its way moves to `vacant`."""
    card, faces, rank = card_of(label), faces_for(label, wild), vacant[0]
    fitting = [face for face in _faces_wanted(trick, wild) if faces is None or face in faces]
    found = []
    for face in sorted(fitting, key=lambda face: face != vacant):
        placed = {face_of(lying): lying for lying in trick.cards}
        if face in placed:
            placed[vacant] = pinned(card_of(placed[face]), vacant, wild)
        placed[face] = given = pinned(card, face, wild)
        shape = set_of(rank, tuple(suit for suit in SUITS if rank + suit in placed))
        joined = Trick(trick.owner, shape, tuple(placed[each] for each in shape.faces))
        if not rules.one_wild_per_trick:
            return given, joined
        # The set's other wild cards are read afresh, so that each is itself if it can be.
        loose = [card_of(c) if c != given and card_of(c) in wild else c for c in joined.cards]
        tricks = readings(loose, wild, trick.owner, rules)
        found += [(given, each) for each in tricks if each.shape.kind == "set"]
    return min(found, key=lambda each: stand_ins(each[1].cards, wild), default=None)
