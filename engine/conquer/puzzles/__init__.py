"""Conquer's puzzles: a turn that can win."""

from engine.cards import JOKER, show
from engine.conquer.bots.wins import Win, find_win
from engine.conquer.labels import show_all
from engine.conquer.moves import ARRANGEMENT
from engine.conquer.phrases import Refusal
from engine.conquer.puzzles.difficulty import difficulty
from engine.conquer.puzzles.phrases import PuzzleLine
from engine.conquer.state import State
from engine.conquer.view import public_view
from engine.puzzles import SOLVER, Puzzles
from engine.types import Json


def _position(state: State) -> Json:
    [seat], players = state.waiting_on, state.players
    stock = list(state.stock)
    # A position's base card lies last, where a round may have printed jokers under it.
    while state.base and stock[-1] == JOKER:
        stock.pop()
    return {
        "dealer": (state.dealer - seat) % players,
        "turn": SOLVER,
        "phase": state.phase,
        "wild": list(state.wild),
        "hands": [list(hand) for hand in state.hands[seat:] + state.hands[:seat]],
        "tricks": [
            {"owner": (trick.owner - seat) % players, "cards": list(trick.cards)}
            for trick in state.tricks
        ],
        "discards": list(state.discards),
        "stock": stock,
    } | ({"base": state.base} if state.base else {})


def _win(state: State) -> Win | None:
    return find_win(public_view(state) | {"phase": state.phase}, state.turn(SOLVER))


def _best(state: State) -> Json:
    win = _win(state)
    assert win is not None
    return win.moves[0]


def _stake(state: State) -> int:
    """What the solver's turn has won from each other player, or still can."""
    if state.result:
        return max(0, state.result.scores[SOLVER]) // (state.players - 1)
    win = _win(state) if state.waiting_on == [SOLVER] else None
    return 0 if win is None else 1 + win.double


def _refutation(state: State, goal: Json) -> Json | None:
    stake, cards = _stake(state), show_all(state.hands[SOLVER])
    if stake > goal["double"]:
        return None
    if stake:
        return PuzzleLine.PUZZLE_SINGLE.say()
    if state.waiting_on != [SOLVER]:
        return PuzzleLine.PUZZLE_THREW.say(count=len(state.hands[SOLVER]))
    if state.drawn and state.drawn_from == "stock":
        return PuzzleLine.PUZZLE_DREW.say(card=show(state.drawn))
    return PuzzleLine.PUZZLE_STUCK.say(cards=cards)


def _check_move(move: Json) -> None:
    if move.get("type") == "go_out" and not any(field in move for field in ARRANGEMENT):
        raise Refusal.CANNOT_GO_OUT()


def _unaided(question: Json) -> Json | None:
    if question.get("what") == "offers":
        return question | {"unaided": True}
    return question if question.get("what") in ("worth", "places") else None


PUZZLES: Puzzles[State] = Puzzles(
    tables=[("baseline", "easy"), ("normal", "easy"), ("baseline", "easy", "easy")],
    is_promising=lambda move: move["type"] == "go_out",
    difficulty=difficulty,
    thresholds=(6, 7, 8, 9, 10, 11),
    position=_position,
    goal=lambda state: {"double": _stake(state) == 2},
    task=lambda goal: PuzzleLine["PUZZLE_DOUBLE" if goal["double"] else "PUZZLE_GO_OUT"].say(),
    best=_best,
    refutation=_refutation,
    has_replies=False,
    check_move=_check_move,
    unaided=_unaided,
)
