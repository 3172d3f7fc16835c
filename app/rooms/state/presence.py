"""Who is in a room, and who is paying attention. None of it is stored."""

import time
from collections import Counter

_MISSED_TURNS_UNTIL_AWAY = 2


class Attendance:
    def __init__(self) -> None:
        # Open sockets by player, in order of arrival.
        self.present: Counter[str] = Counter()
        # Who has finished with the result of the round just ended.
        self.have_read: set[str] = set()
        self._missed_turns: Counter[str] = Counter()
        self._opened_at = time.monotonic()
        self._gone_at: dict[str, float] = {}

    def arrive(self, player_id: str) -> None:
        self.present[player_id] += 1
        self._gone_at.pop(player_id, None)
        self.come_back(player_id)

    def depart(self, player_id: str, *, is_seated: bool) -> None:
        self.present[player_id] -= 1
        if not self.present[player_id]:
            del self.present[player_id]
            if is_seated:
                self._gone_at[player_id] = time.monotonic()

    def seconds_gone(self, player_id: str) -> float:
        if player_id in self.present:
            return 0
        return time.monotonic() - self._gone_at.get(player_id, self._opened_at)

    def miss_turn(self, player_id: str) -> None:
        self._missed_turns[player_id] += 1

    def come_back(self, player_id: str) -> bool:
        """Says whether they had been away."""
        return self._missed_turns.pop(player_id, 0) >= _MISSED_TURNS_UNTIL_AWAY

    def forget_missed_turns(self) -> None:
        self._missed_turns.clear()

    def is_away(self, player_id: str) -> bool:
        return self._missed_turns.get(player_id, 0) >= _MISSED_TURNS_UNTIL_AWAY

    def is_attentive(self, player_id: str) -> bool:
        return player_id in self.present and not self.is_away(player_id)
