"""A trick, as it lies on the table."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self, TypeAlias

from engine.conquer.labels import Label, Wild, card_of, face_of
from engine.conquer.shapes import LONGEST_LAID, LONGEST_RUN, Shape, number_of, run_of, set_of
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


def stand_ins(labels: Iterable[Label], wild: Wild) -> int:
    """How many of these cards stand for another card. A wild card that is itself does not."""
    return sum(card_of(label) in wild and card_of(label) != face_of(label) for label in labels)
