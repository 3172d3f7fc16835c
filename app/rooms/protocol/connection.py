"""One socket, as a room sees it."""

from typing import Protocol

import orjson

from app.common import limits
from app.common.errors import Refusal
from app.common.token_bucket import TokenBucket
from app.rooms.protocol.inbound import MessageId
from app.store.identity.players import Player
from engine.types import Json

_CLOSE_CODES = {
    Refusal.INTERNAL_ERROR: 1011,
    Refusal.UNAVAILABLE: 1013,
    Refusal.SERVER_FULL: 1013,
    Refusal.ROOM_MOVED: 4001,
    Refusal.TOO_FAST: 4002,
    Refusal.NOT_SIGNED_IN: 4401,
    Refusal.YOU_WERE_REMOVED: 4403,
    Refusal.NO_SUCH_ROOM: 4404,
    Refusal.ROOM_LOCKED: 4423,
    Refusal.TOO_MANY_GUESSES: 4429,
    Refusal.TOO_MANY_SOCKETS: 4429,
    Refusal.TOO_MANY_SPECTATORS: 4429,
}


class Outbox(Protocol):
    """Never waits and never raises. A client that falls too far behind is dropped."""

    def put(self, *frames: bytes) -> None: ...
    def close(self, code: int, reason: str) -> None: ...


def close_for(outbox: Outbox, problem: Refusal) -> None:
    outbox.close(_CLOSE_CODES[problem], problem.code)


def ack(message_id: MessageId, answer: Json | None = None) -> bytes:
    if answer is None:
        return orjson.dumps({"type": "ack", "id": message_id})
    return orjson.dumps({"type": "ack", "id": message_id, "answer": answer})


def error(message_id: MessageId, said: Json) -> bytes:
    return orjson.dumps({"type": "error", "id": message_id, **said})


class Connection:
    __slots__ = ("_held", "_outbox", "effort", "player")

    def __init__(self, player: Player, outbox: Outbox, *, is_limited: bool) -> None:
        self.player = player
        # Some questions take a search, so counting messages alone would not bound their cost.
        self.effort = TokenBucket(*limits.SECONDS_OF_WORK) if is_limited else None
        self._outbox = outbox
        self._held: list[bytes] | None = None

    def send(self, frame: bytes) -> None:
        if self._held is None:
            self._outbox.put(frame)
        else:
            self._held.append(frame)

    def hold(self) -> None:
        """Keeps frames back until `answer`, so that a state and its ack share one packet."""
        self._held = []

    def answer(self, frame: bytes) -> None:
        held, self._held = self._held or (), None
        self._outbox.put(*held, frame)

    def close(self, why: Refusal) -> None:
        close_for(self._outbox, why)
