"""A page's `next`: the key of its last item, which stays right however many items are added."""

import re
from datetime import UTC, datetime, timedelta

from app.ledger.lookup import Key
from app.platform.errors import Refusal

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})-([0-9A-Z]{1,32})(?:-([0-9]{1,17}))?")


def write_cursor(key: Key | None) -> str | None:
    return None if key is None else f"{(key.at - _EPOCH) // _TICK}-{key.id}-{key.part}"


def read_cursor(cursor: str) -> Key | None:
    if not cursor:
        return None
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise Refusal.BAD_REQUEST(field="cursor")
    return Key(_EPOCH + int(parts[1]) * _TICK, parts[2], int(parts[3] or 0))
