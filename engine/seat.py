"""What a bot that somebody else wrote is given. docs/programmers/bots.md describes it."""

import json
from random import Random
from typing import Any

from engine.game import Sight
from engine.games import AnyGame
from engine.refusals import MoveRefusal
from engine.types import Json


class Seat:
    """All that one seat may know when it is to move. The bot may keep or change any of it."""

    def __init__(self, game: AnyGame, sight: Sight[Any], rng: Random) -> None:
        self._questions, self._sight = game.questions, sight
        self.game: str = game.id
        self.number: int = sight.seat
        self.rules: Json = sight.rules.model_dump()
        self.view: Json = _copy(sight.view)
        self.events: list[Json] = _copy(sight.events)
        self.rng: Random = rng

    def ask(self, question: Json) -> Json:
        """Answers one of the game's questions, as `Match.ask` does."""
        what = question.get("what") if isinstance(question, dict) else None
        if not isinstance(what, str) or what not in self._questions:
            raise MoveRefusal.UNKNOWN_QUESTION()
        return self._questions[what].answer(self._sight, question)


def _copy(value: Any) -> Any:
    return json.loads(json.dumps(value))
