"""The best tricks that a hand holds."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias

from engine.cards import Card
from engine.conquer.labels import Label
from engine.conquer.shapes import SHORTEST, Shape, shapes
from engine.conquer.solver.hand import hand_of
from engine.conquer.turn import Turn

Choice: TypeAlias = tuple[int, tuple[Shape, ...]]


def best_tricks(
    turn: Turn, keep: Sequence[Card], worth: Callable[[Shape], int]
) -> list[list[Label]]:
    """The tricks of the highest total worth that leave one of `keep`, if any, in hand."""
    hand = hand_of(turn, turn.rules.longest_laid)

    @cache
    def best(left: int, wilds: int) -> Choice:
        if not left:
            own = shapes(wilds)[:1] if wilds >= SHORTEST else ()
            return sum(map(worth, own)), own
        found = best(left & left - 1, wilds)
        for shape, rest, spare in hand.tricks_for_first(left, wilds):
            total, others = best(rest, spare)
            if (total := total + worth(shape)) > found[0]:
                found = total, (shape, *others)
        return found

    rest, start = list(turn.hand), (hand.all, hand.wilds)
    if keep:
        kept = max(keep, key=lambda card: best(*hand.without(card))[0])
        rest.remove(kept)
        start = hand.without(kept)
    chosen = best(*start)[1]
    return [hand.spend(shape.faces, rest) for shape in chosen]
