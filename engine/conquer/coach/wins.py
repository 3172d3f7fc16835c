"""Judges a move that was made while the hand could go out."""

from random import Random

from engine.cards import show
from engine.coach import FineMove, Mistake, Reason, Shown, Verdict
from engine.conquer.bots.wins import Win, find_win
from engine.conquer.coach.phrases import CoachLine, Fault
from engine.conquer.coach.reasons import written
from engine.conquer.coach.stakes import lead_of_win
from engine.conquer.coach.worth import Worth, after_move
from engine.conquer.going_out import is_double
from engine.conquer.labels import card_of
from engine.conquer.rules import Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json


def judge_win(
    sight: Sight[Rules], turn: Turn, move: Json, win: Win, shown: Shown, rng: Random
) -> Verdict:
    view, doubles = sight.view, _doubles(sight, turn, move)
    best = lead_of_win(view, double=win.double)
    if doubles is None:
        loss = best - Worth(sight, turn, rng).sample([move])[0]
        reason = Reason(Fault.MISSED_WIN, _why_it_wins(view, win))
        return Mistake(loss, win.moves[0], reason, shown, is_exact=True)
    if win.double and not doubles:
        reason = Reason(Fault.MISSED_DOUBLE, _why_it_doubles(win.moves))
        return Mistake(best / 2, win.moves[0], reason, shown, is_exact=True)
    if doubles and move["type"] in ("go_out", "discard"):
        return FineMove(best / 2, None, Reason(Fault.MISSED_DOUBLE, _why_it_doubles([move])), shown)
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


def _places(moves: list[Json]) -> str:
    """The tricks and pairs that the moves lay, and then each card that they add to the table."""
    groups = [group for move in moves for group in move.get("tricks", [])]
    added = [[each["card"]] for each in moves[-1].get("lay_offs", [])]
    return written([*groups, *moves[-1].get("pairs", []), *added])


def _why_it_wins(view: Json, win: Win) -> Json:
    first, cards = win.moves[0], _places(win.moves)
    if swap := next((move for move in win.moves if move["type"] == "swap"), None):
        named = {"card": show(card_of(swap["card"])), "wild": show(swap["wild"])}
        return CoachLine.COACH_ALL_PLACED_SWAPPING.say(cards=cards, **named)
    if view["phase"] == "draw":
        card = show(view["base" if first.get("base") else "discard"])
        return CoachLine.COACH_ALL_PLACED_TAKING.say(card=card, cards=cards)
    if win.moves[-1]["pairs"]:
        return _why_it_doubles(win.moves)
    return CoachLine.COACH_ALL_PLACED.say(card=show(first["discard"]), cards=cards)


def _why_it_doubles(moves: list[Json]) -> Json:
    last, cards = moves[-1], _places(moves)
    if last.get("pairs"):
        return CoachLine.COACH_ALL_PAIRED.say(cards=cards)
    wild = show(last.get("discard") or last["card"])
    if not cards:
        return CoachLine.COACH_WILD.say(card=wild)
    return CoachLine.COACH_WILD_TO_SPARE.say(card=wild, cards=cards)
