"""Answers to a player's questions, from the view alone."""

from random import Random

from engine.cards import show
from engine.elewenjewe.bots import baseline
from engine.elewenjewe.captures import biggest
from engine.elewenjewe.phrases import Why
from engine.elewenjewe.rules import Rules
from engine.game import Sight
from engine.phrases import Json, Refused


def captures(sight: Sight[Rules], question: Json) -> Json:
    view = sight.view
    piles = [pile["cards"] for pile in view["piles"]]
    return {
        "captures": [
            {"card": card, "cards": biggest(sight.rules, card, view["table"], piles)}
            for card in view["hand"]
        ]
    }


def hint(sight: Sight[Rules], question: Json) -> Json:
    if sight.seat not in sight.view["waiting_on"]:
        raise Refused.NOT_YOUR_TURN()
    move = baseline(sight, Random(0))
    if move["type"] == "capture":
        why = Why.WHY_BIGGEST_SCOOP.say(card=show(move["card"]), count=len(move["cards"]) + 1)
    elif move["type"] == "trail":
        why = Why.WHY_SAFEST_TRAIL.say(card=show(move["card"]))
    else:
        why = Why.WHY_CUT_ANYWHERE.say()
    return {"move": move, "why": why}
