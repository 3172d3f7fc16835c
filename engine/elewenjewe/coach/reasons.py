"""Says in a sentence how a better move differs from the one played."""

from engine.cards import show
from engine.elewenjewe.bots.board import Play, Reach, best_points
from engine.elewenjewe.bots.memory import unseen_ranks
from engine.elewenjewe.coach.claims import is_wrong
from engine.elewenjewe.coach.phrases import CoachLine
from engine.elewenjewe.coach.worth import play_of
from engine.elewenjewe.rules import Rules
from engine.game import Sight
from engine.types import Json


def why_better(sight: Sight[Rules], reach: Reach, move: Json, better: Json) -> Json:
    card, other = show(move["card"]), show(better["card"])
    if move["type"] == "capture" and is_wrong(sight, move):
        return CoachLine.COACH_WRONG_CLAIM.say(card=card, cards=_taken(move))
    played, wanted = play_of(sight, move), play_of(sight, better)
    if better["type"] == "trail":
        if card == other or move["type"] == "build":
            line = CoachLine.COACH_JUST_TRAIL
        elif move["type"] == "capture":
            line = CoachLine.COACH_TOO_SOON
        elif _on_offer(sight, reach, played) > _on_offer(sight, reach, wanted):
            line = CoachLine.COACH_SAFER_TRAIL
        else:
            line = CoachLine.COACH_WRONG_TRAIL
        return line.say(card=card, other=other)
    if better["type"] == "build":
        line = CoachLine.COACH_BUILD
    elif card == other:
        return CoachLine.COACH_LEFT_CARDS.say(card=card, cards=_taken(better))
    elif move["type"] != "capture":
        line = CoachLine.COACH_MISSED_SCOOP
    elif wanted.points > played.points:
        line = CoachLine.COACH_BIGGER_SCOOP
    else:
        line = CoachLine.COACH_SCOOP_ORDER
    return line.say(card=card, other=other, cards=_taken(better))


def _taken(move: Json) -> str:
    return " ".join(map(show, move["cards"]))


def _on_offer(sight: Sight[Rules], reach: Reach, play: Play) -> int:
    """What all the unseen cards between them could scoop after a play."""
    unseen = unseen_ranks(sight, sight.events)
    return sum(best_points(reach, rank, play.loose, play.piles) for rank in unseen)
