"""Who owns a room, and who has the host's powers just now."""

from collections.abc import Callable

from app.rooms.state.names import Names
from app.rooms.state.notices import Notice
from app.rooms.state.presence import Presence
from app.rooms.state.unit_of_work import UnitOfWork


class Hosts:
    """The host is always one of the people seated, if there are any."""

    __slots__ = ("_names", "_presence", "_work")

    def __init__(self, work: UnitOfWork, presence: Presence, names: Names) -> None:
        self._work = work
        self._presence = presence
        self._names = names

    @property
    def successor(self) -> str | None:
        """Someone seated who is connected and not away: the owner, or else the first."""
        lobby = self._work.lobby
        present = list(filter(self._presence.is_attentive, lobby.people))
        return lobby.owner if lobby.owner in present else next(iter(present), None)

    def settle(self) -> None:
        """Gives the role back to the owner, or to someone else if the host has no seat."""
        lobby, successor = self._work.lobby, self.successor
        if lobby.host not in lobby.people:
            self.pass_to(successor or next(iter(lobby.people), None))
        elif successor and successor == lobby.owner and not lobby.owner_stood_down:
            self.pass_to(successor)
        if lobby.owner is None and lobby.people:
            self._work.update_lobby(owner=self._work.lobby.host)
        if lobby.owner not in lobby.people:
            self.recall_owner()

    def pass_to(self, player_id: str | None) -> None:
        former = self._work.lobby.host
        if player_id != former:
            self._work.update_lobby(host=player_id, owner_stood_down=False)
            if former is not None and player_id is not None:
                self._work.announce(Notice.NEW_HOST, name=self._names.label(player_id))

    def appoint(self, player_id: str) -> None:
        """The host's own choice, which an owner who only reconnects does not undo."""
        lobby = self._work.lobby
        stood_down = lobby.owner_stood_down or lobby.host == lobby.owner
        self.pass_to(player_id)
        self._work.update_lobby(owner_stood_down=stood_down and player_id != lobby.owner)

    def recall_owner(self) -> None:
        if self._work.lobby.owner_stood_down:
            self._work.update_lobby(owner_stood_down=False)

    def give_room(self, player_id: str | None) -> None:
        """With None, the room goes to its host."""
        self._work.update_lobby(owner=player_id, owner_stood_down=False)
        if player_id is not None:
            self._work.announce(Notice.NEW_OWNER, name=self._names.label(player_id))

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        host, owner = self._work.lobby.host, self._work.lobby.owner
        self._work.update_lobby(host=host and heir(host), owner=owner and heir(owner))
