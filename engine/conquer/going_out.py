"""Finds how a hand goes out: in new tricks, in cards added to the table, or as pairs."""

from engine.cards import Card, show
from engine.conquer.pairs import find_pairs
from engine.conquer.phrases import Refusal
from engine.conquer.solver.bound import might_place
from engine.conquer.solver.one_wild import OneWildSearch
from engine.conquer.solver.search import Search
from engine.conquer.turn import Turn
from engine.types import Json


def find_way_out(turn: Turn, throw: Card | None = None) -> Json:
    """As `way_out`, but a hand that doesn't go out is refused."""
    if throw is not None:
        turn._replace(going_out=True).throw(throw)
    if move := way_out(turn, throw):
        return move
    if throw is None:
        raise Refusal.CANNOT_GO_OUT()
    raise Refusal.CANNOT_GO_OUT_THROWING(card=show(throw))


def way_out(turn: Turn, throw: Card | None = None) -> Json | None:
    """The complete `go_out` move if there is one, and a double if there is one."""
    may_place = might_place(turn)
    if not may_place and not turn.could_pair(len(turn.hand) - 1):
        return None
    throws = turn.last_throws if throw is None else [throw]
    # Wild cards are all alike, unless it counts which of them lie as themselves.
    is_limited = turn.rules.one_wild_per_trick
    wild = [card for card in throws if card in turn.wild][: None if is_limited else 1]
    plain = [card for card in throws if card not in turn.wild]
    if may_place:
        search = OneWildSearch(turn) if is_limited else Search(turn)
        found = search.throwing(wild) or find_pairs(turn, plain + wild) or search.throwing(plain)
    else:
        found = find_pairs(turn, plain + wild)
    return found and {"type": "go_out"} | ({"base": True} if turn.took == "base" else {}) | found


def is_double(move: Json, turn: Turn) -> bool:
    return bool(move["pairs"]) or move["discard"] in turn.wild
