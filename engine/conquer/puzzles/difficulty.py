"""How hard a winning turn is: how much there is to see beyond the hand's plain tricks."""

from engine.conquer.going_out import is_double, way_out
from engine.conquer.labels import card_of
from engine.conquer.solver.arranging import best_tricks
from engine.conquer.state import State
from engine.conquer.turn import Turn
from engine.types import Json

# With fewer cards in hand there is nothing to look for.
_FEWEST_CARDS = 5


def difficulty(state: State) -> float | None:
    """A third of a point for each card in hand, and one for each wild card, each addition and the
    discard. Two more for pairs, for a wild throw, and for each plain trick to be broken up."""
    if state.phase != "discard" and not state.can_take:
        return None
    held = state.turn(state.waiting_on[0])
    takes = state.phase == "draw"
    turn = held.holding(state.discards[-1]) if takes else held
    if len(turn.hand) < _FEWEST_CARDS or (move := way_out(turn)) is None:
        return None
    # A draw that won too would solve it by luck.
    if takes and (not state.stock or way_out(held._replace(hand=(*held.hand, state.stock[0])))):
        return None
    if not takes and _wins_by_grouping(turn, move):
        return None
    wilds = sum(card in turn.wild for card in turn.hand)
    twists = is_double(move, turn) + _tricks_broken(held, move)
    return len(turn.hand) / 3 + wilds + len(move["lay_offs"]) + takes + 2 * twists


def _wins_by_grouping(turn: Turn, move: Json) -> bool:
    """Whether tricks alone win as much, with a throw that is not wild."""
    plain = [card for card in turn.last_throws if card not in turn.wild]
    tricks = best_tricks(turn, plain, lambda shape: len(shape.faces))
    return not is_double(move, turn) and sum(map(len, tricks)) == len(turn.hand) - 1


def _tricks_broken(turn: Turn, move: Json) -> int:
    """Of the tricks that the hand holds without wild cards, those that the win can't use."""
    plain = turn._replace(hand=tuple(card for card in turn.hand if card not in turn.wild))
    laid = [set(map(card_of, trick)) for trick in move["tricks"]]
    found = best_tricks(plain, (), lambda shape: len(shape.faces))
    return sum(all(len(cards & set(map(card_of, trick))) < 3 for cards in laid) for trick in found)
