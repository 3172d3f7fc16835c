"""Who is connected to a room, and who is paying attention. Only a slow game stores any of it."""

from collections import Counter
from collections.abc import KeysView, Mapping

from app.platform.clock import Clock

_MISSED_TURNS_UNTIL_AWAY = 2


class Presence:
    """It describes the sockets, so it outlives a reload of the room's state."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sockets: Counter[str] = Counter()
        self._missed_turns: Counter[str] = Counter()
        self._have_read: set[str] = set()
        self._opened_at = clock.monotonic()
        self._gone_at: dict[str, float] = {}
        self._has_changed = False

    @property
    def connected(self) -> KeysView[str]:
        """In order of arrival."""
        return self._sockets.keys()

    @property
    def missed_turns(self) -> Mapping[str, int]:
        """How many in a row, for those who missed their last."""
        return self._missed_turns

    def sockets_of(self, player_id: str) -> int:
        return self._sockets[player_id]

    def seconds_gone(self, player_id: str) -> float:
        if player_id in self._sockets:
            return 0
        return self._clock.monotonic() - self._gone_at.get(player_id, self._opened_at)

    def is_away(self, player_id: str) -> bool:
        return self._missed_turns.get(player_id, 0) >= _MISSED_TURNS_UNTIL_AWAY

    def is_attentive(self, player_id: str) -> bool:
        return player_id in self._sockets and not self.is_away(player_id)

    def is_reading(self, player_id: str) -> bool:
        """They are there, and have not yet closed the result of the round just ended."""
        return self.is_attentive(player_id) and player_id not in self._have_read

    def is_done_reading(self, player_id: str) -> bool:
        return player_id in self._have_read or self.is_away(player_id)

    def connect(self, player_id: str) -> None:
        self._sockets[player_id] += 1
        self._gone_at.pop(player_id, None)
        self.come_back(player_id)
        self._has_changed = True

    def disconnect(self, player_id: str, *, is_expected: bool) -> None:
        self._sockets[player_id] -= 1
        if not self._sockets[player_id]:
            del self._sockets[player_id]
            if is_expected:
                self._gone_at[player_id] = self._clock.monotonic()
        self._has_changed = True

    def miss_turn(self, player_id: str) -> None:
        self._missed_turns[player_id] += 1
        self._has_changed = True

    def recall_missed_turns(self, stored: Mapping[str, int]) -> None:
        self._missed_turns |= Counter({k: n for k, n in stored.items() if k not in self._sockets})

    def mark_away(self, player_id: str) -> None:
        self._missed_turns[player_id] = _MISSED_TURNS_UNTIL_AWAY
        self._has_changed = True

    def come_back(self, player_id: str) -> None:
        if self._missed_turns.pop(player_id, 0) >= _MISSED_TURNS_UNTIL_AWAY:
            self._has_changed = True

    def forget_missed_turns(self) -> None:
        self._missed_turns.clear()
        self._has_changed = True

    def begin_reading(self) -> None:
        self._have_read.clear()

    def finish_reading(self, player_id: str) -> None:
        self._have_read.add(player_id)

    def take_changed(self) -> bool:
        """Whether anything that the `room` message shows has changed since the last call."""
        has_changed, self._has_changed = self._has_changed, False
        return has_changed
