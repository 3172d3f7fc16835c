"""The ways to win that every bot looks for: at once, with a face-up card, or after swaps."""

from collections.abc import Iterator

from engine.cards import Card
from engine.conquer.going_out import is_double, way_out
from engine.conquer.rules import Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json


def winning_move(sight: Sight[Rules], turn: Turn) -> Json | None:
    """The first move of a turn that goes out, and of one that doubles if there is one."""
    plain = None
    for first, ready in _ways_to_get_ready(sight.view, turn):
        if move := way_out(ready):
            if is_double(move, ready):
                return first or move
            plain = plain or first or move
    return plain


def throw_for_base(turn: Turn, base: Card) -> Card | None:
    """A throw after which the hand goes out with the base card."""
    return next((c for c in turn.throws if way_out(turn.throw(c).holding(base, "base"))), None)


def swaps_in(turn: Turn) -> list[Json]:
    return [move for card in dict.fromkeys(turn.hand) for move in turn.swaps(card)]


def swapped(turn: Turn, move: Json) -> Turn:
    return turn.swap(move["card"], move["trick"], move["wild"])[0]


def _ways_to_get_ready(view: Json, turn: Turn) -> Iterator[tuple[Json | None, Turn]]:
    """Each turn that could go out, with the first move that leads to it if it needs one."""
    if view["phase"] == "discard":
        yield None, turn
        yield from _after_swaps(turn)
        return
    if view["can_take"]:
        yield None, turn.holding(view["discard"])
    if view["can_take_base"]:
        yield None, turn.holding(view["base"], "base")
    if view["can_take"] and turn.hand:
        for _, ready in _after_swaps(turn.holding(view["discard"])):
            yield {"type": "take"}, ready


def _after_swaps(turn: Turn) -> Iterator[tuple[Json, Turn]]:
    """Each turn that swaps lead to, the nearest first, with the first of those swaps."""
    queue = [(move, swapped(turn, move)) for move in swaps_in(turn)]
    seen = set()
    for first, after in queue:
        if (key := (tuple(sorted(after.hand)), after.tricks)) not in seen:
            seen.add(key)
            yield first, after
            queue += [(first, swapped(after, move)) for move in swaps_in(after)]
