"""Judges the answer to a claim, where the players referee each other."""

from engine.cards import show
from engine.coach import FineMove, Mistake, Reason, Shown, Verdict
from engine.elewenjewe.captures import fault
from engine.elewenjewe.coach.phrases import CoachLine, Fault
from engine.elewenjewe.rules import Rules
from engine.game import Sight
from engine.types import Json


def is_wrong(sight: Sight[Rules], claim: Json) -> bool:
    piles = [pile["cards"] for pile in sight.view["piles"]]
    return fault(sight.rules, claim["card"], claim["cards"], piles) is not None


def judge_answer(sight: Sight[Rules], move: Json, shown: Shown) -> Verdict:
    claim, penalties = sight.view["claim"], sight.rules.penalties
    named = {"card": show(claim["card"]), "cards": " ".join(map(show, claim["cards"]))}
    challenged = move["type"] == "challenge"
    if not is_wrong(sight, claim):
        if not (challenged and penalties.false_challenge):
            return None
        reason = Reason(Fault.REFEREEING, CoachLine.COACH_FALSE_CHALLENGE.say(**named))
        return Mistake(penalties.false_challenge, {"type": "accept"}, reason, shown)
    opponents = len(sight.view["hand_counts"]) - 1
    at_stake = (1 + len(claim["cards"]) + penalties.wrong_capture) / opponents
    if challenged:
        reason = Reason(Fault.REFEREEING, CoachLine.COACH_FINE_CHALLENGE.say(**named))
        return FineMove(at_stake, {"type": "accept"}, reason, shown)
    reason = Reason(Fault.REFEREEING, CoachLine.COACH_MISSED_CHALLENGE.say(**named))
    return Mistake(at_stake, {"type": "challenge"}, reason, shown)
