"""Chooses the tricks to open with."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from engine.cards import Card
from engine.conquer.labels import Label, card_of
from engine.conquer.rules import OPENING_VALUE
from engine.conquer.shapes import Shape
from engine.conquer.solver.hand import Hand, hand_of
from engine.conquer.turn import Turn

# A hand with several wild cards has thousands of openings, most of them alike.
_MOST_LISTED = 60


def openings(turn: Turn) -> list[list[list[Label]]]:
    """Ways to lay 41 and no trick more, each of which leaves a card to throw."""
    hand = hand_of(turn, turn.rules.longest_laid)
    found = []
    for wilds in range(hand.wilds + 1):
        for shapes in islice(_reaching(hand, hand.all, wilds, OPENING_VALUE), _MOST_LISTED):
            values = [shape.value for shape in shapes]
            if sum(values) - min(values) < OPENING_VALUE:
                cards = list(turn.hand)
                tricks = [hand.spend(shape.faces, cards) for shape in shapes]
                if any(card != turn.barred for card in cards):
                    found.append(tricks)
        if len(found) >= _MOST_LISTED:
            break
    return found


def openings_to_take(turn: Turn, discard: Card) -> list[list[list[Label]]]:
    return openings(turn.holding(discard) if turn.rules.discard_counts else turn)


def upset(opening: list[list[Label]], planned: Sequence[list[Card]], turn: Turn) -> tuple[int, ...]:
    """Orders openings: those that break up no planned group first, then those that spend least."""
    laid = [[c for c in map(card_of, trick) if c not in turn.wild] for trick in opening]
    broken = sum(not any(Counter(cards) <= Counter(group) for group in planned) for cards in laid)
    size = sum(map(len, opening))
    return broken, size - sum(map(len, laid)), size


def _reaching(hand: Hand, left: int, wilds: int, needed: int) -> Iterator[tuple[Shape, ...]]:
    """Tricks that reach the value needed with exactly this many wild cards."""
    if needed <= 0:
        if not wilds:
            yield ()
        return
    while left:
        # Of the readings of the same cards, the last one stays: the highest.
        options = sorted(hand.tricks_for_first(left, wilds), key=lambda option: option[0].value)
        for (rest, spare), shape in {(rest, spare): s for s, rest, spare in options}.items():
            for others in _reaching(hand, rest, spare, needed - shape.value):
                yield shape, *others
        left &= left - 1
