"""Elewenjewe's coach. docs/programmers/bots.md says how it judges."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from engine.cards import show
from engine.coach import FineMove, Gap, Mistake, Reason, Scales, Shown, Verdict, is_same_move
from engine.elewenjewe.bots.board import Play, Reach, as_move
from engine.elewenjewe.bots.endgame import Endgame, TooManyPlays
from engine.elewenjewe.bots.memory import unseen_cards
from engine.elewenjewe.bots.normal import ranked_plays
from engine.elewenjewe.coach.claims import is_wrong, judge_answer
from engine.elewenjewe.coach.last_deal import deciding_scoop
from engine.elewenjewe.coach.phrases import CoachLine, Fault
from engine.elewenjewe.coach.reasons import weightiest
from engine.elewenjewe.coach.worth import Worth, as_made, play_of
from engine.elewenjewe.hints import hint
from engine.elewenjewe.rules import Rules
from engine.game import Sight
from engine.types import Json

_SCALES = Scales(samples=6, least_loss=0.4, least_gain=1)
_PLAYS_TRIED = 10


def coach(sight: Sight[Rules], move: Json, rng: Random) -> Verdict:
    view, reach = sight.view, Reach(sight.rules)
    if view["phase"] == "cut":
        return None
    if view["phase"] == "challenge":
        return judge_answer(sight, move, _shown(view))
    choices = ranked_plays(sight, reach)[:_PLAYS_TRIED]
    if move["type"] == "peek":
        instead, cost = as_move(choices[0], view), sight.rules.penalties.peek
        reason = Reason(Fault.REFEREEING, CoachLine.COACH_PEEK.say(other=show(instead["card"])))
        return Mistake(cost, instead, reason, _shown(view)) if cost else None
    played = play_of(sight, move)
    greediest = max([played, *choices], key=lambda play: play.points)
    if (endgame := Endgame.counted(sight)) is not None:
        with suppress(TooManyPlays):
            return _judge_exactly(sight, reach, endgame, move, greediest)
    gap = _SCALES.weigh(Worth(sight, reach, rng).sample, choices, played, greediest)
    return gap and _explained(sight, reach, move, gap)


def _shown(view: Json) -> Shown:
    table = [view["table"], *(pile["cards"] for pile in view["piles"])]
    return {"hand": [view["hand"]], "table": table}


def _judge_exactly(
    sight: Sight[Rules], reach: Reach, endgame: Endgame, move: Json, greediest: Play
) -> Verdict:
    made, penalty = as_made(sight, move)
    perfect, most = endgame.perfect_plays()
    if loss := most - endgame.value(made) + penalty:
        return _explained(sight, reach, move, Gap(perfect[0], loss), most)
    gain = most - endgame.value(as_move(greediest, sight.view))
    if gain > _SCALES.least_gain:
        return _explained(sight, reach, move, Gap(greediest, -gain), most)
    return None


def _explained(
    sight: Sight[Rules], reach: Reach, move: Json, gap: Gap[Play], most: int | None = None
) -> Verdict:
    """`most` is the better move's value, if exact. With no fact to show, there is no verdict."""
    other, points, shown = as_move(gap.option, sight.view), abs(gap.points), _shown(sight.view)
    better, worse = (other, move) if gap.points > 0 else (move, other)
    weight, reason = weightiest(sight, reach, better, worse) or (0, None)
    if worse["type"] == "capture" and is_wrong(sight, worse):
        cards = " ".join(map(show, worse["cards"]))
        why = CoachLine.COACH_WRONG_CLAIM.say(card=show(worse["card"]), cards=cards)
        reason = Reason(Fault.REFEREEING, why)
    elif most is not None:
        other_hand = unseen_cards(sight, sight.events)
        shown = {**shown, "other_hand": [other_hand]}
        # Chances are beside the point once the other hand is known.
        if reason is None or reason.kind != Fault.SMALL_SCOOP or weight < points:
            reason = deciding_scoop(sight, other_hand, better, worse, (most, most - int(points)))
    if reason is None:
        return None
    if gap.points < 0:
        return FineMove(points, other, reason, shown)
    blind = CoachLine.COACH_HINT_ONE_TURN if most is None else CoachLine.COACH_HINT_UNCOUNTED
    is_hinted = is_same_move(move, hint(replace(sight, events=()), {})["move"])
    return Mistake(
        points, other, reason, shown, most is not None, blind.say() if is_hinted else None
    )
