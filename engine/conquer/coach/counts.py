"""What a player could count for themselves in a hand."""

from collections import Counter

from engine.cards import Card
from engine.conquer.going_out import way_out
from engine.conquer.labels import card_of, plain_faces
from engine.conquer.pairs import PAIRS, pair_up
from engine.conquer.shapes import SHORTEST, number_of, shapes_with
from engine.conquer.solver.arranging import best_tricks
from engine.conquer.turn import Turn


def in_order(cards: list[Card]) -> list[Card]:
    """By suit and rank, with printed jokers last."""
    return sorted(cards, key=lambda card: (card[1], card[1] != "X" and number_of(card)))


def tricks_in(turn: Turn) -> list[list[Card]]:
    """The tricks that hold the most cards of the hand."""
    found = best_tricks(turn, (), lambda shape: len(shape.faces))
    return [list(map(card_of, trick)) for trick in found]


def in_tricks(turn: Turn) -> int:
    return sum(map(len, tricks_in(turn)))


def pairs_in(turn: Turn) -> int:
    """Without the help of wild cards."""
    return min(PAIRS, len(pair_up(turn.hand, turn.wild)[0]))


def drawing(turn: Turn, card: Card) -> Turn:
    return turn._replace(hand=(*turn.hand, card), barred=None, took=None, added=False)


def outs(turn: Turn, unseen: Counter[Card]) -> list[Card]:
    """The unseen cards that the hand would go out with if it drew one."""
    return in_order([c for c in unseen if way_out(drawing(turn, c)) for _ in range(unseen[c])])


def draws(turn: Turn, unseen: Counter[Card], least: int = 1) -> list[Card]:
    """The unseen cards that would put at least so many more cards into tricks."""
    enough = in_tricks(turn) + least
    useful = [card for card in unseen if in_tricks(drawing(turn, card)) >= enough]
    return in_order([card for card in useful for _ in range(unseen[card])])


def are_close(one: Card, other: Card, turn: Turn) -> bool:
    """Whether two cards that are not wild are alike, or could lie in one trick of three."""
    if one in turn.wild or other in turn.wild:
        return False
    near = {
        face
        for own in plain_faces(one, turn.wild)
        for shape in shapes_with(own, SHORTEST)
        for face in shape.faces
    }
    return not near.isdisjoint(plain_faces(other, turn.wild))
