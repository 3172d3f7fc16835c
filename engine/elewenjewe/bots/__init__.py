"""Elewenjewe's bots."""

from random import Random

from engine.elewenjewe.captures import biggest
from engine.elewenjewe.rules import Rules
from engine.game import Sight
from engine.phrases import Json


def baseline(sight: Sight[Rules], rng: Random) -> Json:
    view = sight.view
    if view["phase"] == "cut":
        return {"type": "cut", "at": rng.randrange(1, view["stock_count"])}
    if view["phase"] == "challenge":
        return {"type": "accept"}
    piles = [pile["cards"] for pile in view["piles"]]
    takes = {card: biggest(sight.rules, card, view["table"], piles) for card in view["hand"]}
    card = max(takes, key=lambda card: len(takes[card]))
    if takes[card]:
        return {"type": "capture", "card": card, "cards": takes[card]}
    return {"type": "trail", "card": rng.choice(view["hand"])}


BOTS = dict.fromkeys(("baseline", "easy", "normal", "hard"), baseline)
