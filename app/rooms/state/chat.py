"""A room's latest chat lines, and the keys that they were sent with."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from app.rooms.state.names import Names
from app.rooms.state.unit_of_work import UnitOfWork
from app.rooms.store.chat import ChatLine
from engine.types import Json

_LINES_KEPT = 30
# In memory. Only the keys of the lines that are kept are stored.
_KEYS_KEPT = 200
_KEY_LIFE = timedelta(minutes=10)


class Chat:
    __slots__ = ("_keys", "_lines", "_names", "_work")

    def __init__(self, work: UnitOfWork, names: Names) -> None:
        self._work = work
        self._names = names
        self._lines: list[ChatLine] = []
        # When each (player's id, key) was used, oldest first.
        self._keys: dict[tuple[str, str | None], datetime] = {}

    def load(self, lines: Iterable[ChatLine]) -> None:
        self._lines = list(lines)
        for line in self._lines:
            self._note_key(line)

    def say(
        self, player_id: str, text: str, code: str | None, key: str | None, now: datetime
    ) -> None:
        """Does nothing if the player has just used that key, since this line is then a repeat."""
        used_at = self._keys.get((player_id, key))
        if used_at is not None and now - used_at < _KEY_LIFE:
            return
        number = self._lines[-1].number + 1 if self._lines else 1
        line = ChatLine(number, player_id, text, code, key, now)
        self._lines = [*self._lines, line][-_LINES_KEPT:]
        self._note_key(line)
        self._work.change.add_chat_line(line, oldest_kept=self._lines[0].number)
        self._work.updates.messages.append({"type": "chat"} | self._shown(line))

    def lines(self) -> list[Json]:
        """Under the labels that their speakers have now."""
        return [self._shown(line) for line in self._lines]

    @property
    def speakers(self) -> set[str]:
        return {line.player_id for line in self._lines}

    def forget(self, player_id: str) -> None:
        self._lines = [line for line in self._lines if line.player_id != player_id]
        self._work.change.forget_chat_of(player_id)
        self._work.updates.messages.append({"type": "chat_removed", "player_id": player_id})

    def _note_key(self, line: ChatLine) -> None:
        if line.key is not None:
            self._keys.pop((line.player_id, line.key), None)
            self._keys[line.player_id, line.key] = line.said_at
            if len(self._keys) > _KEYS_KEPT:
                del self._keys[next(iter(self._keys))]

    def _shown(self, line: ChatLine) -> Json:
        name = self._names.label(line.player_id)
        shown = {"player_id": line.player_id, "name": name, "text": line.text}
        return shown if line.code is None else shown | {"code": line.code}
