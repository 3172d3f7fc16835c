"""The other winning hand: five pairs and one trick of three."""

from collections.abc import Sequence

from engine.cards import JOKER, Card
from engine.conquer.labels import Label, Wild, plain_faces, show_all
from engine.conquer.phrases import Refusal
from engine.conquer.shapes import SHORTEST, Shape, is_red
from engine.conquer.solver.bound import might_pair
from engine.conquer.solver.hand import hand_of
from engine.conquer.turn import Turn
from engine.types import Json

PAIRS = 5


def pair_kinds(card: Card, wild: Wild) -> list[tuple[str, bool]]:
    """What two plain cards must share one of to be a pair. Only a printed joker can have two."""
    return [(face[0], is_red(face)) for face in plain_faces(card, wild)]


def is_pair(one: Card, other: Card, wild: Wild) -> bool:
    if one in wild or other in wild:
        return True
    return any(kind in pair_kinds(other, wild) for kind in pair_kinds(one, wild))


def check_pairs(
    turn: Turn, pairs: Sequence[Sequence[Card]], tricks: Sequence[Sequence[Label]]
) -> None:
    if not turn.could_pair(len(turn.hand) - 1):
        raise Refusal.PAIRS_FROM_HAND()
    if list(map(len, pairs)) != [2] * PAIRS or list(map(len, tricks)) != [SHORTEST]:
        raise Refusal.PAIRS_SHAPE()
    for pair in pairs:
        if any("=" in card for card in pair) or not is_pair(pair[0], pair[1], turn.wild):
            raise Refusal.NOT_A_PAIR(cards=show_all(pair))


def pair_up(cards: Sequence[Card], wild: Wild) -> tuple[list[list[Card]], list[Card]]:
    """The pairs among the plain cards, and the plain cards that are left single."""
    pairs = []
    single: dict[tuple[str, bool], Card] = {}
    # Printed jokers come last, so that each goes to a card that has no other partner.
    for card in sorted((c for c in cards if c not in wild), key=lambda card: card == JOKER):
        kinds = pair_kinds(card, wild)
        if kind := next((kind for kind in kinds if kind in single), None):
            pairs.append([single.pop(kind), card])
        else:
            single[kinds[0]] = card
    return pairs, list(single.values())


def find_pairs(turn: Turn, throws: Sequence[Card]) -> Json | None:
    """An arrangement of the hand as pairs, with one of these throws, if there is one."""
    if not turn.could_pair(len(turn.hand) - 1) or not might_pair(turn):
        return None
    wild, hand = turn.wild, hand_of(turn, SHORTEST)

    def leaves_pairs(shape: Shape) -> bool:
        """Whether it does so for any throw."""
        if hand.fill(shape.faces, hand.all, hand.wilds)[1] < 0:
            return False
        hand.spend(shape.faces, rest := list(turn.hand))
        return len(pair_up(rest, wild)[1]) <= 1 + sum(card in wild for card in rest)

    near = dict.fromkeys(shape for found in hand.shapes.values() for shape in found)
    shapes = list(filter(leaves_pairs, near))
    for throw in throws:
        left, wilds = hand.without(throw)
        for shape in shapes:
            if hand.fill(shape.faces, left, wilds)[1] < 0:
                continue
            rest = list(turn.hand)
            rest.remove(throw)
            trick = hand.spend(shape.faces, rest)
            pairs, single = pair_up(rest, wild)
            spare = [card for card in rest if card in wild]
            if len(single) <= len(spare):
                pairs += [[card, spare.pop()] for card in single]
                pairs += [spare[at : at + 2] for at in range(0, len(spare), 2)]
                return {"discard": throw, "tricks": [trick], "lay_offs": [], "pairs": pairs}
    return None
