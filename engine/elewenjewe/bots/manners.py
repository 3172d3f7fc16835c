"""What every level does alike: cutting, and judging a claim."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from engine.elewenjewe.captures import fault
from engine.elewenjewe.rules import Rules
from engine.game import Sight
from engine.types import Json

Bot: TypeAlias = Callable[[Sight[Rules], Random], Json]


def whole_game(play_card: Bot, vigilance: float) -> Bot:
    """A bot for every phase. It notices a wrong claim with the chance `vigilance`."""

    def bot(sight: Sight[Rules], rng: Random) -> Json:
        phase = sight.view["phase"]
        if phase == "cut":
            return {"type": "cut", "at": rng.randrange(1, sight.view["stock_count"])}
        if phase == "challenge":
            noticed = rng.random() < vigilance and _claim_is_wrong(sight)
            return {"type": "challenge" if noticed else "accept"}
        return play_card(sight, rng)

    return bot


def _claim_is_wrong(sight: Sight[Rules]) -> bool:
    view, claim = sight.view, sight.view["claim"]
    piles = [pile["cards"] for pile in view["piles"]]
    return fault(sight.rules, claim["card"], claim["cards"], piles) is not None
