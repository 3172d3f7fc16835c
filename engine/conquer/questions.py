"""What a player may ask about their cards. Every answer comes from their own view."""

from collections.abc import Sequence
from random import Random

from engine.conquer.arrangement import distinct_readings, reading
from engine.conquer.bots.normal import advise
from engine.conquer.going_out import find_way_out, is_double
from engine.conquer.labels import Label, card_of, groups_in, is_group, list_in
from engine.conquer.moves import named_throw, wants_base
from engine.conquer.offers import offers
from engine.conquer.phrases import Refusal
from engine.conquer.rules import Rules
from engine.conquer.shapes import Shape
from engine.conquer.solver.arranging import best_tricks
from engine.conquer.turn import Turn
from engine.conquer.view import face_up
from engine.fields import card_in
from engine.game import Question, Sight
from engine.refusals import MoveRefusal, Refused
from engine.types import Json


def worth(sight: Sight[Rules], question: Json) -> Json:
    """What staged tricks are worth, and the move that lays them if they can be laid now."""
    turn, groups = _turn(sight), groups_in(question, "tricks")
    # Only cards in hand are read, which also bounds the work that a question can ask for.
    _within_reach(sight, turn).without(card_of(label) for group in groups for label in group)
    staged = [_staged(turn, group) for group in groups]
    answer = {"tricks": staged, "total": sum(t["value"] for t in staged), "needed": turn.needed}
    try:
        _check_turn(sight, "draw", "discard")
        if sight.view["phase"] == "draw":
            kind, after = "take", turn.take(face_up(sight.view, "discard"), groups)
        elif groups:
            kind, after = "meld", turn.lay(groups)
        else:
            raise Refusal.TRICK_SIZE(count=0)
    except Refused as refusal:
        return answer | {"move": None, "refusal": refusal.said}
    laid = [list(trick.cards) for trick in after.tricks[len(turn.tricks) :]]
    return answer | {"move": {"type": kind, "tricks": laid}, "refusal": None}


def places(sight: Sight[Rules], question: Json) -> Json:
    """Every move that adds a card to a trick now or swaps it, or why there is none."""
    turn, card = _turn(sight), card_in(question, "card")
    turn.without([card])
    try:
        _check_turn(sight, "discard")
        (moves, why_not), swaps = turn.places(card), turn.swaps(card)
        if turn.swaps_for(card) and not swaps:
            why_not = Refusal.OPEN_TO_SWAP(needed=turn.needed)
    except Refused as refusal:
        moves, swaps, why_not = [], [], refusal
    return {"moves": moves, "swaps": swaps, "refusal": None if moves or swaps else why_not.said}


def go_out(sight: Sight[Rules], question: Json) -> Json:
    """Whether the hand goes out now, and whether as a double."""
    turn, throw, with_base = _turn(sight), named_throw(question), wants_base(question)
    try:
        _check_turn(sight, "draw", "discard")
        if with_base:
            turn = turn.holding(face_up(sight.view, "base"), "base")
        elif sight.view["phase"] == "draw":
            turn = turn.holding(face_up(sight.view, "discard"))
        move = find_way_out(turn, throw)
    except Refused as refusal:
        return {"move": None, "double": False, "refusal": refusal.said}
    return {"move": move, "double": is_double(move, turn), "refusal": None}


def arrange(sight: Sight[Rules], question: Json) -> Json:
    """The hand's best tricks: the most points before opening, and the most cards after."""
    turn, spared = _turn(sight), list_in(question, "keep")
    if not is_group(spared):
        raise MoveRefusal.BAD_MOVE(field="keep")
    points, cards = (1, 1000) if turn.opened else (1000, 1)

    def merit(shape: Shape) -> int:
        return points * shape.value + cards * len(shape.faces)

    # Before a draw, the card that will be thrown may be the one that is drawn.
    is_full = sight.view["phase"] == "discard" and sight.seat in sight.view["waiting_on"]
    throws = turn.last_throws if is_full and not spared else ()
    groups = best_tricks(turn.without(spared), throws, merit)
    tricks = [reading(turn.read(group)) for group in groups]
    rest = turn.without(card_of(label) for group in groups for label in group).hand
    total = sum(trick["value"] for trick in tricks)
    return {"tricks": tricks, "rest": list(rest), "total": total, "needed": turn.needed}


def hint(sight: Sight[Rules], question: Json) -> Json:
    if sight.seat not in sight.view["waiting_on"]:
        raise MoveRefusal.NOT_YOUR_TURN()
    # The same view always gets the same hint.
    move, why = advise(sight, Random(0))
    return {"move": move, "why": why}


QUESTIONS = {
    "worth": Question(worth, is_hint=False),
    "places": Question(places, is_hint=False),
    "go_out": Question(go_out, is_hint=False),
    "offers": Question(offers, is_hint=False),
    "arrange": Question(arrange, is_hint=True),
    "hint": Question(hint, is_hint=True),
}


def _turn(sight: Sight[Rules]) -> Turn:
    if not sight.view["hand"]:
        raise MoveRefusal.WRONG_PHASE()
    return Turn.seen(sight)


def _check_turn(sight: Sight[Rules], *phases: str) -> None:
    if sight.seat not in sight.view["waiting_on"]:
        raise MoveRefusal.NOT_YOUR_TURN()
    if sight.view["phase"] not in phases:
        raise MoveRefusal.WRONG_PHASE()


def _within_reach(sight: Sight[Rules], turn: Turn) -> Turn:
    """The hand, and the discard too if it may be laid as it is taken."""
    view = sight.view
    may_lay = turn.rules.discard_counts and view["can_take"] and sight.seat in view["waiting_on"]
    return turn.holding(view["discard"]) if may_lay else turn


def _staged(turn: Turn, group: Sequence[Label]) -> Json:
    try:
        found = reading(turn.read(group)) | {"refusal": None}
    except Refused as refusal:
        found = {"kind": None, "value": 0, "cards": list(group), "refusal": refusal.said}
    return found | {"readings": distinct_readings(turn, group)}
