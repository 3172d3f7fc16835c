"""Ties the `type` of a socket message to its shape and its handler."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from inspect import iscoroutinefunction
from typing import Any, TypeAlias, TypeVar, cast, get_type_hints

from pydantic import BaseModel, ConfigDict, Field

from app.platform import limits
from app.platform.errors import RequestRefused
from app.rooms.state.receipts import digest_of
from app.rooms.state.room_state import RoomState
from engine.types import Json


class Message(BaseModel):
    """A message with no fields of its own, and the base of those that have some."""

    model_config = ConfigDict(strict=True)

    key: str | None = Field(None, max_length=limits.MESSAGE_ID_LENGTH)


# (the room, the sender's id, the message). It returns the answer, if the message is a question.
# To refuse the message, it raises before it has changed anything.
Handler: TypeAlias = Callable[[RoomState, str, Any], Json | None]
# One that reads the ledger first. It finds its own key there however late it is sent again, so it
# needs no receipt, and it asks for the host's powers only if it has something to do.
LedgerHandler: TypeAlias = Callable[[RoomState, str, Any], Awaitable[Json | None]]
H = TypeVar("H", bound=Handler | LedgerHandler)


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    shape: type[Message]
    handler: Handler | LedgerHandler
    reads_ledger: bool
    host_only: bool
    # A rate limit of its own for each player, as (burst, then per second).
    rate: tuple[float, float] | None
    # It adds rows to the database, so it is refused once the sender's space is used up.
    stores: bool

    @property
    def is_move(self) -> bool:
        return self.name == "move"

    def run(self, room: RoomState, player_id: str, message: Message, id: object) -> Json | None:
        """Adds the one way of resending, for all but a move, which its `seq` makes safe.

        A key that has been used is only acknowledged. Without one, a client may mean to do a thing
        twice, so its last message, id and all, counts as resent only where it would be refused.
        """
        if self.is_move:
            return self._run(room, player_id, message)
        room.require_allowed(self.name)
        sent = (id, message.model_dump_json()) if message.key is None else message.key
        digest = digest_of(player_id, self.name, sent)
        if message.key is not None and digest in room.receipts:
            return None
        try:
            answer = self._run(room, player_id, message)
        except RequestRefused:
            if room.receipts.is_latest(digest):
                return None
            raise
        if room.has_effects:
            room.receipts.keep(digest)
        return answer

    async def run_on_ledger(self, room: RoomState, player_id: str, message: Message) -> Json | None:
        room.require_allowed(self.name)
        return await cast(LedgerHandler, self.handler)(room, player_id, message)

    def _run(self, room: RoomState, player_id: str, message: Message) -> Json | None:
        if self.host_only:
            room.hosts.require(player_id)
        answer = cast(Handler, self.handler)(room, player_id, message)
        if self.host_only and not room.is_playing:
            # A host who is arranging the table has not walked away from it.
            room.nudges.restart()
        return answer


COMMANDS: dict[str, Command] = {}


def command(
    name: str,
    *,
    host_only: bool = False,
    rate: tuple[float, float] | None = None,
    stores: bool = False,
) -> Callable[[H], H]:
    """Registers a handler. The annotation of its `message` parameter is the message's shape."""

    def register(handler: H) -> H:
        assert name not in COMMANDS, f"Two handlers take the message {name}."
        shape = get_type_hints(handler)["message"]
        reads_ledger = iscoroutinefunction(handler)
        COMMANDS[name] = Command(name, shape, handler, reads_ledger, host_only, rate, stores)
        return handler

    return register
