"""The end of a game: who pays what, and all that the result screen shows."""

from collections.abc import Sequence

from engine.cards import Card
from engine.conquer.labels import face_of
from engine.conquer.state import State
from engine.game import Event, Result
from engine.real_cards import Stakes
from engine.types import Json


def stakes(players: int) -> Stakes:
    return Stakes(single=(players - 1, -1), double=(2 * (players - 1), -2))


def win(
    state: State, seat: int, pairs: Sequence[Sequence[Card]] = (), lay_offs: Sequence[Json] = ()
) -> Event:
    """Ends the game that a seat has just thrown its last card in."""
    thrown = state.discards[-1]
    doubles = ["pairs"] * bool(pairs) + ["wild_throw"] * (thrown in state.wild)
    at_stake = stakes(state.players)
    won, lost = at_stake.double if doubles else at_stake.single
    scores = [won if each == seat else lost for each in range(state.players)]
    how = {
        "winner": seat,
        "doubles": doubles,
        "pairs": [list(pair) for pair in pairs],
        "lay_offs": [dict(fields) for fields in lay_offs],
        "discard": thrown,
        "last_card_from": state.drawn_from,
        "winning_hand": _winning_hand(state, seat, pairs),
    }
    _end(state, scores, how)
    return Event({"type": "go_out", "seat": seat, "doubles": list(doubles)})


def call_off(state: State) -> Event:
    """Ends a game that nobody has won."""
    how: Json = {"winner": None, "doubles": [], "pairs": [], "lay_offs": [], "discard": None}
    _end(state, [0] * state.players, how | {"last_card_from": None, "winning_hand": []})
    return Event({"type": "no_winner"})


def _winning_hand(state: State, seat: int, pairs: Sequence[Sequence[Card]]) -> list[Json]:
    """The cards that now lie in the places that the winner filled, in groups, and their throw."""
    added_by = {(index, face): adder for adder, index, face in state.added}
    groups: list[Json] = []
    added = []
    for index, trick in enumerate(state.tricks):
        laid = [label for label in trick.cards if (index, face_of(label)) not in added_by]
        added += [label for label in trick.cards if added_by.get((index, face_of(label))) == seat]
        if trick.owner == seat:
            groups.append({"kind": trick.shape.kind, "cards": laid})
    groups += [{"kind": "pair", "cards": list(pair)} for pair in pairs]
    groups += [{"kind": "added", "cards": added}] if added else []
    return [*groups, {"kind": "throw", "cards": state.discards[-1:]}]


def _end(state: State, scores: list[int], how: Json) -> None:
    details = how | {
        "tricks": [trick.to_json() for trick in state.tricks],
        "hands": [list(hand) for hand in state.hands],
        "wild": list(state.wild),
        "cut_card": state.cut_card,
        "cut_at": state.cut_at,
    }
    state.result = Result(scores, [0] * state.players, bool(how["doubles"]), details)
