"""Who may come into a room."""

from collections.abc import Callable, Iterable
from datetime import datetime

from app.platform.errors import Refusal
from app.rooms.state.lobby import Door
from app.rooms.state.unit_of_work import Section, UnitOfWork

# These keep the lobby's row small in a room that is used for years.
_REMOVALS_KEPT = 200
_ARRIVALS_KEPT = 40


class Access:
    __slots__ = ("_answers", "_door", "_work")

    def __init__(self, work: UnitOfWork, door: Section[Door]) -> None:
        self._work = work
        self._door = door
        # Whether the host lets each in, until the sockets that knock have been told.
        self._answers: dict[str, bool] = {}

    @property
    def is_locked(self) -> bool:
        return self._door.value.admitted is not None

    @property
    def people(self) -> set[str]:
        """Everyone whom it names."""
        door = self._door.value
        return {*door.removed, *(door.admitted or ()), *door.welcome, *door.first_came}

    def admits(self, player_id: str) -> bool:
        lobby = self._work.lobby
        if lobby.door.admitted is not None and player_id not in (
            *lobby.door.admitted,
            *lobby.seating.people,
        ):
            return player_id == lobby.roles.owner
        return not self._work.lobby.is_removed(player_id)

    def require_admitted(self, player_id: str) -> None:
        if self._work.lobby.is_removed(player_id):
            raise Refusal.YOU_WERE_REMOVED()
        if not self.admits(player_id):
            raise Refusal.ROOM_LOCKED()

    def lock(self, admitted: Iterable[str]) -> None:
        self._door.update(admitted=tuple(dict.fromkeys(admitted)))

    def unlock(self) -> None:
        self._door.update(admitted=None)

    def remove(self, player_id: str) -> None:
        self._door.update(removed=(*self._door.value.removed, player_id)[-_REMOVALS_KEPT:])

    def readmit(self, player_id: str) -> None:
        door = self._door.value
        if player_id not in door.removed:
            self.answer_knock(player_id, admit=True)
            return
        self._door.update(removed=tuple(each for each in door.removed if each != player_id))
        self._let_past_lock(player_id)

    def welcome(self, player_id: str) -> None:
        self._door.update(welcome=(*self._door.value.welcome, player_id)[-_ARRIVALS_KEPT:])
        self._let_past_lock(player_id)

    def _let_past_lock(self, player_id: str) -> None:
        if (admitted := self._door.value.admitted) is not None:
            self.lock([*admitted, player_id])

    def note_arrival(self, player_id: str, at: datetime) -> None:
        noted = [*self._door.value.first_came.items(), (player_id, at)]
        self._door.update(first_came=dict(noted[-_ARRIVALS_KEPT:]))

    def have_newcomers_knock(self, on: bool) -> None:
        self._door.update(newcomers_knock=on)

    def answer_knock(self, player_id: str, admit: bool) -> None:
        self._answers[player_id] = admit
        self._work.updates.room = True

    def take_answers(self) -> dict[str, bool]:
        answers, self._answers = self._answers, {}
        return answers

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        lobby = self._work.lobby
        admitted = lobby.door.admitted and tuple(map(heir, lobby.door.admitted))
        self._door.update(removed=tuple(map(heir, lobby.door.removed)), admitted=admitted)
        self._door.update(welcome=tuple(map(heir, lobby.door.welcome)))
        latest_first = sorted(lobby.door.first_came.items(), key=lambda each: each[1], reverse=True)
        self._door.update(first_came={heir(who): at for who, at in latest_first})
