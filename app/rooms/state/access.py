"""Who may come into a room."""

from collections.abc import Callable, Iterable

from app.platform.errors import Refusal
from app.rooms.state.unit_of_work import UnitOfWork

# Keeps the lobby's row small in a room that is used for years.
_REMOVALS_KEPT = 200


class Access:
    __slots__ = ("_answers", "_work")

    def __init__(self, work: UnitOfWork) -> None:
        self._work = work
        # Whether the host lets each in, until the sockets that knock have been told.
        self._answers: dict[str, bool] = {}

    @property
    def is_locked(self) -> bool:
        return self._work.lobby.admitted is not None

    @property
    def people(self) -> set[str]:
        """Everyone whom it names."""
        return {*self._work.lobby.removed, *(self._work.lobby.admitted or ())}

    def is_removed(self, player_id: str) -> bool:
        lobby = self._work.lobby
        return player_id in lobby.removed and player_id not in (*lobby.people, lobby.owner)

    def admits(self, player_id: str) -> bool:
        lobby = self._work.lobby
        if lobby.admitted is not None and player_id not in (*lobby.admitted, *lobby.people):
            return player_id == lobby.owner
        return not self.is_removed(player_id)

    def require_admitted(self, player_id: str) -> None:
        if self.is_removed(player_id):
            raise Refusal.YOU_WERE_REMOVED()
        if not self.admits(player_id):
            raise Refusal.ROOM_LOCKED()

    def lock(self, admitted: Iterable[str]) -> None:
        self._work.update_lobby(admitted=tuple(dict.fromkeys(admitted)))

    def unlock(self) -> None:
        self._work.update_lobby(admitted=None)

    def remove(self, player_id: str) -> None:
        self._work.update_lobby(removed=(*self._work.lobby.removed, player_id)[-_REMOVALS_KEPT:])

    def have_newcomers_knock(self, on: bool) -> None:
        self._work.update_lobby(newcomers_knock=on)

    def answer_knock(self, player_id: str, admit: bool) -> None:
        self._answers[player_id] = admit
        self._work.updates.room = True

    def take_answers(self) -> dict[str, bool]:
        answers, self._answers = self._answers, {}
        return answers

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        lobby = self._work.lobby
        admitted = lobby.admitted and tuple(map(heir, lobby.admitted))
        self._work.update_lobby(removed=tuple(map(heir, lobby.removed)), admitted=admitted)
