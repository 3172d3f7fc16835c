"""Judges a move that was made while the hand could go out."""

from random import Random

from engine.cards import show
from engine.coach import FineMove, Mistake, Verdict
from engine.conquer.bots.wins import find_win
from engine.conquer.coach.phrases import CoachLine
from engine.conquer.coach.stakes import lead_of_win
from engine.conquer.coach.worth import Worth, after_move
from engine.conquer.going_out import is_double
from engine.conquer.labels import card_of
from engine.conquer.rules import Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json


def judge_win(sight: Sight[Rules], turn: Turn, move: Json, win: Json, rng: Random) -> Verdict:
    """`win` is the first move of the best way out."""
    view = sight.view
    could_double, doubles = _doubles(sight, turn, win), _doubles(sight, turn, move)
    best = lead_of_win(view, double=bool(could_double))
    # An opening wins by the swap that it allows.
    told = found.moves[1] if win["type"] == "meld" and (found := find_win(view, turn)) else win
    if doubles is None:
        loss = best - Worth(sight, turn, rng).sample([move])[0]
        return Mistake(loss, win, _why_it_wins(view, told))
    if could_double and not doubles:
        return Mistake(best / 2, win, _why_it_doubles(view, told))
    if doubles and move["type"] in ("go_out", "discard"):
        thrown = move.get("discard") or move["card"]
        return FineMove(best / 2, CoachLine.COACH_FINE_DOUBLE.say(card=show(thrown)))
    return None


def _doubles(sight: Sight[Rules], turn: Turn, move: Json) -> bool | None:
    """Whether the best win that is left after a move is a double. None if there is none left."""
    match move["type"]:
        case "go_out":
            return is_double(move, turn)
        case "discard":
            return move["card"] in turn.wild if len(turn.hand) == 1 else None
        case "draw":
            return None
    after = after_move(sight.view, turn, move)
    win = find_win(sight.view | {"phase": "discard"}, after)
    return win.double if win else None


def _why_it_wins(view: Json, win: Json) -> Json:
    if win["type"] == "swap":
        card, wild = show(card_of(win["card"])), show(win["wild"])
        return CoachLine.COACH_MISSED_WIN_SWAPPING.say(card=card, wild=wild)
    if view["phase"] == "draw":
        card = show(view["base" if win.get("base") else "discard"])
        return CoachLine.COACH_MISSED_WIN_TAKING.say(card=card)
    return CoachLine.COACH_MISSED_WIN.say(card=show(win["discard"]))


def _why_it_doubles(view: Json, win: Json) -> Json:
    if win["type"] != "go_out":
        first = card_of(win["card"]) if win["type"] == "swap" else view["discard"]
        return CoachLine.COACH_MISSED_DOUBLE_WITH.say(card=show(first))
    line = CoachLine.COACH_MISSED_PAIRS if win["pairs"] else CoachLine.COACH_MISSED_DOUBLE
    return line.say(card=show(win["discard"]))
