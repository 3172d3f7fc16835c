"""The calls that the cutter chooses from, and the new joker that each makes."""

from engine.cards import SUITS, Card
from engine.conquer.labels import Wild
from engine.conquer.rules import Rules
from engine.conquer.shapes import face_at, is_red, number_of
from engine.types import Json


def calls(cut_card: Card, rules: Rules) -> list[tuple[Json, Wild]]:
    """Each call that the cut card offers, as a move, with what it makes wild."""
    number, suit = number_of(cut_card), cut_card[1]
    colour = [other for other in SUITS if is_red(face_at(number, other)) == is_red(cut_card)]
    suits = colour if rules.call_suits == 2 else [suit]
    opposite = tuple(face_at(number, other) for other in SUITS if other not in colour)
    offers: list[tuple[Json, Wild]] = [
        ({"call": "up"}, tuple(face_at(number + 1, each) for each in suits)),
        ({"call": "down"}, tuple(face_at(number - 1, each) for each in suits)),
    ]
    # A blind caller has no suit to name.
    if rules.opposite_suits == 2 or rules.blind_call:
        offers.append(({"call": "opposite"}, opposite))
    else:
        offers += [({"call": "opposite", "suit": face[1]}, (face,)) for face in opposite]
    if rules.more_calls:
        offers += [
            ({"call": "both"}, (face_at(number + 1, suit), face_at(number - 1, suit))),
            ({"call": "same"}, tuple(face_at(number, each) for each in colour)),
        ]
    return [({"type": "call"} | fields, wild) for fields, wild in offers]
