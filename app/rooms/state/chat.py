"""A room's latest chat lines."""

from collections.abc import Iterable
from datetime import datetime

from app.rooms.frames import Spoken
from app.rooms.state.names import INSTANT, Names
from app.rooms.state.unit_of_work import UnitOfWork
from app.rooms.store.chat import ChatLine, add_line, forget_speaker

_LINES_KEPT = 30


class Chat:
    __slots__ = ("_lines", "_names", "_work")

    def __init__(self, work: UnitOfWork, names: Names) -> None:
        self._work = work
        self._names = names
        self._lines: list[ChatLine] = []

    def load(self, lines: Iterable[ChatLine]) -> None:
        self._lines = list(lines)

    def say(self, player_id: str, text: str, code: str | None, now: datetime) -> None:
        number = self._lines[-1].number + 1 if self._lines else 1
        # Everyone who is a member by now has heard it, even if this node's clock is behind.
        line = ChatLine(number, player_id, text, code, max(now, self._names.last_arrival))
        self._lines = [*self._lines, line][-_LINES_KEPT:]
        add_line(self._work.change, line, oldest_kept=self._lines[0].number)
        self._work.updates.messages.append({"type": "chat", **self._shown(line)})

    def lines_for(self, player_id: str) -> list[Spoken]:
        """Those said since they first came in, under the labels that their speakers have now."""
        since = self._names.arrival(player_id)
        return [self._shown(line) for line in self._lines if since and line.said_at >= since]

    def after_last_line(self, now: datetime) -> datetime:
        """When a newcomer counts as arriving, even on a tie or a clock that is behind."""
        return max([now, *(line.said_at + INSTANT for line in self._lines)])

    def forget(self, player_id: str) -> None:
        self._lines = [line for line in self._lines if line.player_id != player_id]
        forget_speaker(self._work.change, player_id)
        self._work.updates.messages.append({"type": "chat_removed", "player_id": player_id})

    def _shown(self, line: ChatLine) -> Spoken:
        name = self._names.label(line.player_id)
        shown: Spoken = {"player_id": line.player_id, "name": name, "text": line.text}
        return shown if line.code is None else shown | {"code": line.code}
