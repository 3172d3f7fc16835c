"""The chance that the next player goes out with a throw, judged from what they have let go."""

from collections.abc import Callable, Sequence
from math import exp, log, prod

from engine.cards import Card
from engine.conquer.bots.fitted import DANGER
from engine.conquer.bots.memory import Memory
from engine.conquer.labels import plain_faces
from engine.conquer.shapes import SHORTEST, number_of, shapes_with
from engine.types import Json

# A sign fades with each later turn. A pass says less for long than a throw does.
_THROW_FADING, _PASS_FADING = 0.97, 0.85


def danger(view: Json, memory: Memory, throw: Card) -> float:
    weights = DANGER[stage(view, memory)]
    log_odds = sum(weights[name] * value for name, value in signs(view, memory, throw).items())
    return 1 / (1 + exp(-log_odds))


def stage(view: Json, memory: Memory) -> str:
    return "opened" if view["opened"][memory.next_seat] else "closed"


def signs(view: Json, memory: Memory, throw: Card) -> dict[str, float]:
    """What may tell for or against a throw. The fitted table weighs each."""
    faces, holds = plain_faces(throw, memory.wild), memory.next_holds
    completes = sum(
        prod(holds[other] for other in shape.faces if other != face)
        for face in faces
        for shape in shapes_with(face, SHORTEST)
    )
    is_gebi, held = memory.is_kept(throw), view["hand_counts"][memory.next_seat]

    def threw(is_like: Callable[[Card], bool]) -> float:
        return _freshness(memory.next_threw, is_like, _THROW_FADING)

    def is_near(card: Card, steps: int) -> bool:
        face = plain_faces(card, memory.wild)[0]
        return face[1] == faces[0][1] and abs(number_of(face) - number_of(faces[0])) == steps

    return {
        "always": 1,
        "turns": log(1 + min(20, view["discard_count"] / len(view["opened"]))),
        "tricks_on_table": min(6, len(view["tricks"])),
        "wild_cards_unseen": sum(memory.unseen[card] for card in memory.wild),
        "holds_one": held == 1,
        "holds_two": held == 2,
        "holds_three": held == 3,
        "gebi": is_gebi,
        "tricks_completed": 0 if is_gebi else log(0.05 + completes),
        "no_use_alone": held == 1 and not is_gebi,
        "twin_unseen": memory.unseen[throw] > 0,
        "threw_twin": threw(lambda card: card == throw),
        "passed_twin": _freshness(memory.next_passed, lambda card: card == throw, _PASS_FADING),
        "threw_rank": threw(lambda card: card != throw and card[0] == throw[0]),
        "threw_neighbour": threw(lambda card: is_near(card, 1)),
        "threw_next_but_one": threw(lambda card: is_near(card, 2)),
    }


def _freshness(cards: Sequence[Card], is_like: Callable[[Card], bool], fading: float) -> float:
    """1 if the latest of these cards is alike, less for an earlier one, and 0 for none."""
    return next((fading**age for age, card in enumerate(reversed(cards)) if is_like(card)), 0)
