"""What clients send over the socket. docs/socket.md has an example of each."""

import json
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

import orjson
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from app.common import limits
from app.common.errors import Refusal
from app.common.user_text import is_storable
from app.rooms.state.lobby import faulty_field
from engine.game import Level
from engine.types import Json

MessageId: TypeAlias = int | float | str | None
TurnSeconds: TypeAlias = Annotated[int, Field(ge=5, le=600)] | None


class Message(BaseModel):
    model_config = ConfigDict(strict=True)
    needs_host: ClassVar[bool] = False


class Sit(Message):
    type: Literal["sit"]
    seat: int | None = None


class Leave(Message):
    type: Literal["leave"]


class Ready(Message):
    type: Literal["ready"]
    rules_revision: int | None = None
    ready: bool = True


class Move(Message):
    type: Literal["move"]
    seq: int
    # The engine judges its shape.
    move: Any


class Ask(Message):
    model_config = ConfigDict(extra="allow")

    type: Literal["ask"]
    what: str


class Read(Message):
    type: Literal["read"]


class Pause(Message):
    type: Literal["pause", "resume"]


class Back(Message):
    type: Literal["back"]


class Chat(Message):
    type: Literal["chat"]
    text: str


class Ping(Message):
    type: Literal["ping"]


class HostMessage(Message):
    needs_host: ClassVar[bool] = True


class Configure(HostMessage):
    type: Literal["configure"]
    game: str | None = None
    rules: Json | None = None
    # Null means no clock, so here leaving it out is not the same as null.
    turn_seconds: TurnSeconds = None
    hints: bool | None = None


class AddBot(HostMessage):
    type: Literal["add_bot"]
    level: Level
    seat: int | None = None


class RemoveBot(HostMessage):
    type: Literal["remove_bot"]
    seat: int


class Remove(HostMessage):
    type: Literal["remove"]
    player_id: str
    for_good: bool = True


class Lock(HostMessage):
    type: Literal["lock"]
    locked: bool = True


class ShuffleSeats(HostMessage):
    type: Literal["shuffle_seats"]


class Start(HostMessage):
    type: Literal["start"]


class HandOver(HostMessage):
    type: Literal["hand_over"]
    seat: int
    player_id: str


class EndMatch(HostMessage):
    type: Literal["end_match"]


_OF_PLAYERS: TypeAlias = Sit | Leave | Ready | Move | Ask | Read | Pause | Back | Chat | Ping
_OF_HOSTS: TypeAlias = (
    Configure | AddBot | RemoveBot | Remove | Lock | ShuffleSeats | Start | HandOver | EndMatch
)
_ANY: TypeAdapter[Message] = TypeAdapter(
    Annotated[_OF_PLAYERS | _OF_HOSTS, Field(discriminator="type")]
)


def decode(frame: bytes) -> Any:
    """A frame's JSON, or None."""
    try:
        return orjson.loads(frame)
    except orjson.JSONDecodeError:
        return None


def id_of(frame: bytes, sent: Any) -> MessageId:
    if sent is None:
        sent = _decode_leniently(frame)
    found = sent.get("id") if isinstance(sent, dict) else None
    if isinstance(found, str):
        return found if len(found) <= limits.MESSAGE_ID_LENGTH and is_storable(found) else None
    if isinstance(found, int | float) and not isinstance(found, bool):
        return found if abs(found) < 2**63 else None
    return None


def parse(frame: bytes, sent: Any) -> Message:
    if not isinstance(sent, dict):
        raise Refusal.BAD_JSON()
    # Real messages are too short and too flat to need the walk.
    is_plain = len(frame) < 2 * limits.LIST_LENGTH and b"\\u0000" not in frame
    if not is_plain or frame.count(b"[") + frame.count(b"{") > limits.JSON_DEPTH:
        _check_limits(sent, depth=1)
    try:
        return _ANY.validate_python(sent)
    except ValidationError as error:
        # A location begins with the message's type, unless that is the fault.
        field = faulty_field(error.errors()[0]["loc"][1:2]) or "type"
        raise Refusal.BAD_MESSAGE(field=field) from None


def _check_limits(value: Any, depth: int) -> None:
    if isinstance(value, str) and "\0" in value:
        raise Refusal.BAD_TEXT()
    if isinstance(value, dict | list):
        if depth > limits.JSON_DEPTH or len(value) > limits.LIST_LENGTH:
            raise Refusal.TOO_COMPLEX()
        for item in value.values() if isinstance(value, dict) else value:
            _check_limits(item, depth + 1)


def _decode_leniently(frame: bytes) -> Any:
    """JSON that is refused for a lone surrogate still has an id to answer to."""
    try:
        return json.loads(frame)
    except (ValueError, RecursionError):
        return None
