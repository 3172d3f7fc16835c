"""Elewenjewe's coach. docs/programmers/bots.md says how it judges."""

from contextlib import suppress
from random import Random

from engine.cards import show
from engine.coach import FineMove, Gap, Mistake, Scales, Verdict
from engine.elewenjewe.bots.board import Play, Reach, as_move
from engine.elewenjewe.bots.endgame import Endgame, TooManyPlays
from engine.elewenjewe.bots.normal import ranked_plays
from engine.elewenjewe.coach.claims import judge_answer
from engine.elewenjewe.coach.phrases import CoachLine
from engine.elewenjewe.coach.reasons import why_better
from engine.elewenjewe.coach.worth import Worth, as_made, play_of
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
        return judge_answer(sight, move)
    choices = ranked_plays(sight, reach)[:_PLAYS_TRIED]
    if move["type"] == "peek":
        instead, cost = as_move(choices[0], view), sight.rules.penalties.peek
        why = CoachLine.COACH_PEEK.say(other=show(instead["card"]))
        return Mistake(cost, instead, why) if cost else None
    if (gap := _weigh(sight, reach, move, choices, rng)) is None:
        return None
    other = as_move(gap.option, view)
    if gap.points > 0:
        return Mistake(gap.points, other, why_better(sight, reach, move, other))
    cards = {"card": show(move["card"]), "other": show(other["card"])}
    return FineMove(-gap.points, CoachLine.COACH_FINE_PATIENCE.say(**cards))


def _weigh(
    sight: Sight[Rules], reach: Reach, move: Json, choices: list[Play], rng: Random
) -> Gap[Play] | None:
    played = play_of(sight, move)
    greediest = max([played, *choices], key=lambda play: play.points)
    if (endgame := Endgame.counted(sight)) is not None:
        with suppress(TooManyPlays):
            return _weigh_exactly(sight, endgame, move, greediest)
    return _SCALES.weigh(Worth(sight, reach, rng).sample, choices, played, greediest)


def _weigh_exactly(
    sight: Sight[Rules], endgame: Endgame, move: Json, greediest: Play
) -> Gap[Play] | None:
    made, penalty = as_made(sight, move)
    perfect, most = endgame.perfect_plays()
    if loss := most - endgame.value(made) + penalty:
        return Gap(perfect[0], loss)
    gain = most - endgame.value(as_move(greediest, sight.view))
    return Gap(greediest, -gain) if gain > _SCALES.least_gain else None
