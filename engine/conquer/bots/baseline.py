"""The fixed yardstick: it draws, goes out when it can, and throws its least connected card."""

from random import Random

from engine.conquer.bots.table import connection, cut_or_call
from engine.conquer.bots.wins import winning_move
from engine.conquer.rules import Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json


def play(sight: Sight[Rules], rng: Random) -> Json:
    phase = sight.view["phase"]
    if phase in ("cut", "call"):
        return cut_or_call(sight.view, rng)
    if phase == "look":
        return {"type": "keep"}
    if phase == "monte":
        return {"type": "vote", "agree": False}
    turn = Turn.seen(sight)
    if move := winning_move(sight, turn):
        return move
    if phase == "draw":
        return {"type": "draw"}
    card = min(turn.throws, key=lambda card: (connection(card, turn), rng.random()))
    return {"type": "discard", "card": card}
