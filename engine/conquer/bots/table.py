"""What every bot reads off the table, and the moves that take no judgement."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from engine.cards import Card
from engine.conquer.labels import card_of, plain_faces
from engine.conquer.shapes import SHORTEST, shapes_with
from engine.conquer.turn import Turn
from engine.types import Json


def cut_or_call(view: Json, rng: Random) -> Json:
    """Nobody has seen a card of their own yet, so any choice is as good as another."""
    if view["phase"] == "cut":
        return {"type": "cut", "at": rng.randrange(1, view["stock_count"])}
    return dict(rng.choice(view["calls"])["move"])


def unseen_cards(turn: Turn, elsewhere: Iterable[Card | None]) -> Counter[Card]:
    """The cards that are not in the hand, on the table or known to be elsewhere."""
    laid = [card_of(label) for trick in turn.tricks for label in trick.cards]
    return Counter(turn.rules.pack) - Counter([*turn.hand, *laid, *filter(None, elsewhere)])


def connection(card: Card, turn: Turn) -> float:
    """How well a card goes with the rest of the hand: its neighbours, and the tricks it is in."""
    if card in turn.wild:
        return 100
    others = list(turn.hand)
    others.remove(card)
    held = {
        face for other in others if other not in turn.wild for face in plain_faces(other, turn.wild)
    }
    return max(
        sum(
            len(held.intersection(shape.faces) - {face}) ** 2 + 0.1
            for shape in shapes_with(face, SHORTEST)
        )
        for face in plain_faces(card, turn.wild)
    ) / (1 + (card in others))
