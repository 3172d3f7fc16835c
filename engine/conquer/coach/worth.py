"""What each move of a turn is worth, by the futures in which the hand then goes out."""

from collections.abc import Sequence
from functools import cache
from random import Random

from engine.cards import Card
from engine.conquer.bots.chances import (
    chance_by_drawing,
    chances_by_throw,
    cover,
    futures_of,
    safety,
)
from engine.conquer.bots.memory import Memory
from engine.conquer.coach.stakes import expected_lead
from engine.conquer.going_out import way_out
from engine.conquer.rules import Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json


def after_move(view: Json, turn: Turn, move: Json) -> Turn:
    """The turn after a move that leaves its player still to throw."""
    match move["type"]:
        case "take":
            return turn.take(view["discard"], move.get("tricks", ()))._replace(took=None)
        case "meld":
            return turn.lay(move["tricks"])
        case "lay_off":
            return turn.add(move["card"], move["trick"], move.get("end"))[0]
    return turn.swap(move["card"], move["trick"], move["wild"])[0]


class Worth:
    def __init__(self, sight: Sight[Rules], turn: Turn, rng: Random) -> None:
        self._sight, self._turn, self._rng = sight, turn, rng
        self.memory = Memory(sight, turn)
        self.readies_base = cache(self._readies_base)

    def safety(self, throw: Card) -> float:
        return safety(self._sight.view, self.memory, throw)

    def sample(self, moves: Sequence[Json]) -> list[float]:
        """Each move's expected lead, in one fresh set of futures."""
        view, turn, memory = self._sight.view, self._turn, self.memory
        futures = futures_of(self._sight, turn, memory, self._rng)
        trial = futures.trial(draws_now=False)

        @cache
        def by_throw(held: Turn) -> dict[Card, float]:
            return {
                card: self.safety(card) * (1 if self.readies_base(held, card) else chance)
                for card, chance in chances_by_throw(held, memory, trial).items()
            }

        def chance(move: Json) -> float:
            if move["type"] == "draw":
                # A throw follows this too, and the safest card is rarely the one to spare.
                usual = sorted(map(self.safety, turn.hand))[len(turn.hand) // 2]
                return chance_by_drawing(turn, memory, futures) * usual
            if move["type"] == "discard":
                return by_throw(turn)[move["card"]]
            after = after_move(view, turn, move)
            laid = after.tricks[len(turn.tricks) :] if move["type"] == "take" else ()
            return max(by_throw(after).values()) * cover(laid, turn, memory)

        return [expected_lead(view, chance(move)) for move in moves]

    def best_throw(self, turn: Turn) -> Card:
        futures = futures_of(self._sight, self._turn, self.memory, self._rng)
        chances = chances_by_throw(turn, self.memory, futures.trial(draws_now=False))
        return max(chances, key=chances.__getitem__)

    def _readies_base(self, turn: Turn, throw: Card) -> bool:
        base = self._sight.view["base"]
        return bool(base and way_out(turn.throw(throw).holding(base, "base")))
