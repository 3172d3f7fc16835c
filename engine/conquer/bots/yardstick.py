"""`hard` with every hand in sight, but not the stock. It shows the most that guessing wins."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from random import Random

from engine.cards import Card
from engine.conquer.bots import hard, normal
from engine.conquer.bots.memory import Memory
from engine.conquer.bots.openings import openings_to_take
from engine.conquer.bots.outlook import Outlook
from engine.conquer.bots.table import unseen_cards
from engine.conquer.going_out import way_out
from engine.conquer.rules import HAND_SIZE, Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

# The share of its chances that it keeps after a throw that wins for the next player, or helps them.
_AFTER_FEEDING, _AFTER_HELPING = 0.001, 0.6


def play(sight: Sight[Rules], hands: Sequence[Sequence[Card]], rng: Random) -> Json:
    phase = sight.view["phase"]
    if phase in ("cut", "call"):
        return hard.play(sight, rng)
    own = Turn.seen(sight)
    seats = [(own.seat + step) % len(hands) for step in range(1, len(hands))]
    others = [own._replace(seat=seat, hand=tuple(hands[seat]), barred=None) for seat in seats]
    if phase in ("look", "monte"):
        usual = sum(_cost(other, HAND_SIZE) for other in others) / len(others)
        return normal.judge_deal(own, phase, usual)[0]

    def remember(sight: Sight[Rules], turn: Turn) -> Memory:
        memory = Memory(sight, turn)
        held = Counter(chain(*(other.hand for other in others)))
        memory.unseen -= held - Counter(memory.known_held)
        return memory

    return hard.take_turn(sight, rng, remember, lambda view, memory, card: _safety(others[0], card))


def _safety(turn: Turn, throw: Card) -> float:
    if way_out(turn.holding(throw)):
        return _AFTER_FEEDING
    places, may_take = len(turn.hand), turn.opened or openings_to_take(turn, throw)
    helps = may_take and _cost(turn.holding(throw), places) < _cost(turn, places) - 1
    return _AFTER_HELPING if helps else 1


def _cost(turn: Turn, places: int) -> float:
    return Outlook.of(turn, unseen_cards(turn, []), places).cost
