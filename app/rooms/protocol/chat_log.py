"""A room's latest chat lines, and the keys that they were sent with. None of it is stored."""

from collections import deque
from collections.abc import Callable

from engine.types import Json

_LINES_KEPT = 30
_KEYS_KEPT = 200
_KEY_SECONDS = 600


class ChatLog:
    __slots__ = ("_keys", "_lines")

    def __init__(self) -> None:
        # Each as (the speaker's id, what they said).
        self._lines: deque[tuple[str, Json]] = deque(maxlen=_LINES_KEPT)
        # When each (player's id, key) was used, oldest first.
        self._keys: dict[tuple[str, str], float] = {}

    def add(self, player_id: str, said: Json, key: str | None, now: float) -> bool:
        """False if the player has just used that key, and so this line is a repeat."""
        if key is not None:
            if (player_id, key) in self._keys and now - self._keys[player_id, key] < _KEY_SECONDS:
                return False
            self._keys.pop((player_id, key), None)
            self._keys[player_id, key] = now
            if len(self._keys) > _KEYS_KEPT:
                del self._keys[next(iter(self._keys))]
        self._lines.append((player_id, said))
        return True

    def lines(self, label: Callable[[str], str]) -> list[Json]:
        """Under the labels that their speakers have now."""
        return [{"player_id": who, "name": label(who)} | said for who, said in self._lines]

    def forget(self, player_id: str) -> None:
        self._lines = deque((line for line in self._lines if line[0] != player_id), _LINES_KEPT)
