"""The end of a game: who pays what, and all that the result screen shows."""

from collections.abc import Sequence

from engine.cards import Card
from engine.conquer.state import State
from engine.game import Event, Result
from engine.types import Json


def win(
    state: State, seat: int, pairs: Sequence[Sequence[Card]] = (), lay_offs: Sequence[Json] = ()
) -> Event:
    """Ends the game that a seat has just thrown its last card in."""
    thrown = state.discards[-1]
    doubles = ["pairs"] * bool(pairs) + ["wild_throw"] * (thrown in state.wild)
    stake = 2 if doubles else 1
    scores = [-stake] * state.players
    scores[seat] = stake * (state.players - 1)
    how = {
        "winner": seat,
        "doubles": doubles,
        "pairs": [list(pair) for pair in pairs],
        "lay_offs": [dict(fields) for fields in lay_offs],
        "discard": thrown,
    }
    _end(state, scores, how)
    return Event({"type": "go_out", "seat": seat, "doubles": list(doubles)})


def call_off(state: State) -> Event:
    """Ends a game that nobody has won."""
    how: Json = {"winner": None, "doubles": [], "pairs": [], "lay_offs": [], "discard": None}
    _end(state, [0] * state.players, how)
    return Event({"type": "no_winner"})


def _end(state: State, scores: list[int], how: Json) -> None:
    details = how | {
        "tricks": [trick.to_json() for trick in state.tricks],
        "hands": [list(hand) for hand in state.hands],
        "wild": list(state.wild),
        "cut_card": state.cut_card,
        "cut_at": state.cut_at,
    }
    state.result = Result(scores, [0] * state.players, bool(how["doubles"]), details)
