"""What the engine says to players: each sentence has a code, so that it can be translated."""

from enum import Enum
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
Param: TypeAlias = str | int


class IllegalMove(Exception):
    """A refused move: a stable `code`, an English `message`, and the `params` that fill it in."""

    def __init__(self, code: str, message: str, params: dict[str, Param] | None = None) -> None:
        super().__init__(code, message, params)
        self.code = code
        self.message = message
        self.params = params or {}

    @property
    def said(self) -> Json:
        return {"code": self.code, "message": self.message, "params": self.params}

    def __str__(self) -> str:
        return self.message


class Phrase(Enum):
    """A member's name, in lower case, is its code. Its value is its English template."""

    @property
    def code(self) -> str:
        return self.name.lower()

    def say(self, **params: Param) -> Json:
        return {"code": self.code, "message": self.value.format(**params), "params": params}


class Refusal(Phrase):
    """Reasons to refuse a move, raised as `raise Refused.NOT_IN_HAND(card="9♠")`."""

    def __call__(self, **params: Param) -> IllegalMove:
        return IllegalMove(**self.say(**params))


class Refused(Refusal):
    """The refusals that all games share."""

    BAD_MOVE = "That is not a move in this game: check its “{field}”."
    MATCH_OVER = "The match is over."
    NOT_YOUR_TURN = "It is not your turn."
    WRONG_PHASE = "You can't do that at this point of the game."
    NOT_IN_HAND = "You don't hold the {card}."
    BAD_CUT = "Cut between 1 and {most} cards."
    UNKNOWN_QUESTION = "This game has no answer to that question."
