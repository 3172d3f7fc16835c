"""A reminder as a room gives it, and as a push message for one device."""

import hashlib
from typing import Literal, NamedTuple, Protocol, TypeAlias

import orjson

from app.reminders.subscriptions import Choices, Subscription
from engine.phrases import Param

Kind: TypeAlias = Literal["sat", "call", "turn", "nudge", "time", "table", "night"]


class Reminder(NamedTuple):
    """Nothing of a match's state is in it, so it can't give a card away."""

    kind: Kind
    room_id: int
    room_code: str
    room_name: str | None
    game: str
    # How long it stays worth delivering.
    seconds: float
    # The name of whoever caused it.
    by: str = ""
    # False if others can't bring it about at will.
    is_rationed: bool = True

    def is_among(self, choices: Choices) -> bool:
        if self.kind in ("sat", "call", "night"):
            return choices.friends
        return choices.time if self.kind == "time" else choices.turn


class Wording(Protocol):
    """The catalogue of phrases."""

    def choose(self, accept_language: str) -> str: ...
    def say(self, language: str, code: str, /, **params: Param) -> str: ...


class Message(NamedTuple):
    to: Subscription
    payload: bytes
    # A push service keeps only a topic's newest message.
    topic: str
    # On the monotonic clock.
    expires_at: float


def compose(reminder: Reminder, to: Subscription, wording: Wording, expires_at: float) -> Message:
    language, code = wording.choose(to.language), reminder.room_code
    payload = {
        "kind": reminder.kind,
        "title": reminder.room_name or wording.say(language, f"game.{reminder.game}"),
        "body": wording.say(language, f"reminder.{reminder.kind}", name=reminder.by),
        "lang": language,
        "tag": code,
        "url": f"r/{code}",
    }
    # The service can read the topic, and a room's code is its secret.
    topic = hashlib.sha256(f"{to.auth}/{code}".encode()).hexdigest()[:32]
    return Message(to, orjson.dumps(payload), topic, expires_at)
