"""The other winning hand: five pairs and one trick of three."""

from collections.abc import Sequence

from engine.cards import Card
from engine.conquer.labels import Label, Wild, plain_faces, show_all
from engine.conquer.phrases import Refusal
from engine.conquer.shapes import SHORTEST, is_red
from engine.conquer.solver import Hand, spend
from engine.conquer.turn import Turn
from engine.types import Json

PAIRS = 5


def pair_kind(card: Card, wild: Wild) -> tuple[str, bool]:
    """What two plain cards must share to be a pair."""
    face = plain_faces(card, wild)[0]
    return face[0], is_red(face)


def check_pairs(
    turn: Turn, pairs: Sequence[Sequence[Card]], tricks: Sequence[Sequence[Label]]
) -> None:
    if not turn.could_pair(len(turn.hand) - 1):
        raise Refusal.PAIRS_FROM_HAND()
    if list(map(len, pairs)) != [2] * PAIRS or list(map(len, tricks)) != [SHORTEST]:
        raise Refusal.PAIRS_SHAPE()
    for pair in pairs:
        kinds = {pair_kind(card, turn.wild) for card in pair if card not in turn.wild}
        if len(kinds) > 1 or any("=" in card for card in pair):
            raise Refusal.NOT_A_PAIR(cards=show_all(pair))


def pair_up(cards: Sequence[Card], wild: Wild) -> tuple[list[list[Card]], list[Card]]:
    """The pairs among the plain cards, and the plain cards that are left single."""
    pairs = []
    single: dict[tuple[str, bool], Card] = {}
    for card in cards:
        if card not in wild:
            kind = pair_kind(card, wild)
            if kind in single:
                pairs.append([single.pop(kind), card])
            else:
                single[kind] = card
    return pairs, list(single.values())


def find_pairs(turn: Turn, throws: Sequence[Card]) -> Json | None:
    """An arrangement of the hand as pairs, with one of these throws, if there is one."""
    wild = turn.wild
    # The trick and the throw can use up four single cards, and each wild card one more.
    most_single = SHORTEST + 1 + sum(card in wild for card in turn.hand)
    if not turn.could_pair(len(turn.hand) - 1) or len(pair_up(turn.hand, wild)[1]) > most_single:
        return None
    hand = Hand(turn.hand, wild, sizes=[SHORTEST])
    shapes = dict.fromkeys(shape for found in hand.shapes.values() for shape in found)
    for throw in throws:
        left, wilds = hand.without(throw)
        for shape in shapes:
            if hand.fill(shape.faces, left, wilds)[1] < 0:
                continue
            rest = list(turn.hand)
            rest.remove(throw)
            trick = spend(shape.faces, rest, wild)
            pairs, single = pair_up(rest, wild)
            spare = [card for card in rest if card in wild]
            if len(single) <= len(spare):
                pairs += [[card, spare.pop()] for card in single]
                pairs += [spare[at : at + 2] for at in range(0, len(spare), 2)]
                return {"discard": throw, "tricks": [trick], "lay_offs": [], "pairs": pairs}
    return None
