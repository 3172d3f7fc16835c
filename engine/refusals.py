"""Saying no. A `Refusal` is a reason, and calling it gives the `Refused` exception to raise.

Each game lists its own reasons in a class named `Refusal`, and so does the server.
"""

from engine.phrases import Param, Phrase
from engine.types import Json


class Refused(Exception):
    """Has a stable `code`, an English `message`, and the `params` that fill it in."""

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


class IllegalMove(Refused):
    """A move or a question that the game refuses. It has changed nothing."""


class BaseRefusal(Phrase):
    """Raised as `raise MoveRefusal.NOT_IN_HAND(card="9♠")`."""

    def __call__(self, **params: Param) -> Refused:
        return IllegalMove(**self.say(**params))


class MoveRefusal(BaseRefusal):
    """The refusals that all games share."""

    BAD_MOVE = "That is not a move in this game: check its “{field}”."
    MATCH_OVER = "The match is over."
    NOT_YOUR_TURN = "It is not your turn."
    WRONG_PHASE = "You can't do that at this point of the game."
    NOT_IN_HAND = "You don't hold the {card}."
    BAD_CUT = "Cut between 1 and {most} cards."
    UNKNOWN_QUESTION = "This game has no answer to that question."
