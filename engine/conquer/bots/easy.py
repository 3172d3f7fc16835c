"""A beginner: lays whatever it can as soon as it can, looks no further, and overlooks things."""

from random import Random

from engine.conquer.bots import baseline
from engine.conquer.bots.table import connection
from engine.conquer.bots.wins import swaps_in, winning_move
from engine.conquer.labels import card_of
from engine.conquer.rules import Rules
from engine.conquer.solver.arranging import best_tricks
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

# How often it notices that the discard or the base card is of use, or that a card fits the table.
_NOTICES = 0.6
# How far off its sense of a card's worth can be, in neighbours.
_BLUR = 2.0


def play(sight: Sight[Rules], rng: Random) -> Json:
    phase = sight.view["phase"]
    if phase == "monte":
        return {"type": "vote", "agree": rng.random() < 0.5}
    if phase not in ("draw", "discard"):
        return baseline.play(sight, rng)
    turn = Turn.seen(sight)
    if phase == "draw":
        notices = (
            sight.view["can_take"] or sight.view["can_take_base"]
        ) and rng.random() < _NOTICES
        return (notices and _use_discard(sight, turn)) or {"type": "draw"}
    return winning_move(sight, turn) or _play_on(turn, rng)


def _use_discard(sight: Sight[Rules], turn: Turn) -> Json | None:
    if move := winning_move(sight, turn):
        return move
    if not sight.view["can_take"]:
        return None
    card = sight.view["discard"]
    laid = [card_of(label) for trick in _tricks(turn.holding(card)) for label in trick]
    return {"type": "take"} if turn.opened and card in laid and card not in turn.hand else None


def _play_on(turn: Turn, rng: Random) -> Json:
    if (swaps := swaps_in(turn)) and rng.random() < _NOTICES:
        return rng.choice(swaps)
    tricks = _tricks(turn)
    total = sum(turn.read(trick).shape.value for trick in tricks)
    if tricks and total >= turn.needed:
        return {"type": "meld", "tricks": tricks}
    loose = turn.without(card_of(label) for trick in tricks for label in trick)
    for card in loose.last_throws:
        if card not in turn.wild and (moves := turn.places(card)[0]) and rng.random() < _NOTICES:
            return rng.choice(moves)
    # When all of its loose cards are protected, it must break a trick.
    throws = turn.throws
    if spare := [card for card in loose.last_throws if card in throws]:
        turn, throws = loose, spare
    card = min(throws, key=lambda card: connection(card, turn) + _BLUR * rng.random())
    return {"type": "discard", "card": card}


def _tricks(turn: Turn) -> list[list[str]]:
    return best_tricks(turn, turn.last_throws, lambda shape: shape.value)
