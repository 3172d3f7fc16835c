"""Reads a frame from a client, which may hold anything at all."""

import json
from typing import Any

import orjson
from pydantic import ValidationError

from app.platform import limits
from app.platform.errors import Refusal, faulty_field
from app.platform.user_text import is_storable
from app.rooms.commands import COMMANDS, Command, Message
from app.rooms.frames import MessageId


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


def parse(frame: bytes, sent: Any) -> tuple[Command, Message] | None:
    """The command that a decoded frame names, and its fields. None is a ping."""
    if not isinstance(sent, dict):
        raise Refusal.BAD_JSON()
    # Real messages are too short and too flat to need the walk.
    is_plain = len(frame) < 2 * limits.LIST_LENGTH and b"\\u0000" not in frame
    if not is_plain or frame.count(b"[") + frame.count(b"{") > limits.JSON_DEPTH:
        _check_limits(sent, depth=1)
    name = sent.get("type")
    if name == "ping":
        return None
    if not isinstance(name, str) or (command := COMMANDS.get(name)) is None:
        raise Refusal.BAD_MESSAGE(field="type")
    try:
        return command, command.shape.model_validate(sent)
    except ValidationError as error:
        raise Refusal.BAD_MESSAGE(field=faulty_field(error.errors()[0]["loc"][:1])) from None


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
