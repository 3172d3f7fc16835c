"""Who owns a room, and who has the host's powers just now."""

from collections.abc import Callable

from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms.state.lobby import Roles
from app.rooms.state.names import Names
from app.rooms.state.presence import Presence
from app.rooms.state.unit_of_work import Section, UnitOfWork


class Hosts:
    """The host is always one of the people seated, if there are any."""

    __slots__ = ("_names", "_presence", "_roles", "_work")

    def __init__(
        self, work: UnitOfWork, roles: Section[Roles], presence: Presence, names: Names
    ) -> None:
        self._work = work
        self._roles = roles
        self._presence = presence
        self._names = names

    @property
    def empowered(self) -> list[str]:
        """Those who have the host's powers: the host, and an owner who has no seat."""
        roles, lobby = self._roles.value, self._work.lobby
        if lobby.fixture and lobby.fixture.real_cards:
            # They have no power there but to keep the score. The owner is the organiser.
            return list(dict.fromkeys(filter(None, (*lobby.seating.people, roles.owner))))
        both = roles.host, None if roles.owner in lobby.seating.people else roles.owner
        return list(dict.fromkeys(lobby.phone_of(each) for each in both if each))

    def require(self, player_id: str) -> None:
        if player_id not in self.empowered:
            raise Refusal.NOT_HOST()

    @property
    def successor(self) -> str | None:
        """Someone seated who is connected and not away: the owner, or the first with a device."""
        lobby = self._work.lobby
        present = list(filter(self._presence.is_attentive, lobby.seating.people))
        present.sort(key=lambda each: each in lobby.phones)
        return lobby.roles.owner if lobby.roles.owner in present else next(iter(present), None)

    def settle(self) -> None:
        """Gives the role back to the owner, or to someone else if the host has no seat."""
        lobby, successor = self._work.lobby, self.successor
        if lobby.roles.host not in lobby.seating.people:
            self.pass_to(successor or next(iter(lobby.seating.people), None))
        elif successor and successor == lobby.roles.owner and not lobby.roles.owner_stood_down:
            self.pass_to(successor)
        if lobby.roles.owner is None and lobby.seating.people:
            self._roles.update(owner=self.empowered[0])
        if lobby.roles.owner not in lobby.seating.people:
            self.recall_owner()

    def pass_to(self, player_id: str | None) -> None:
        former = self._roles.value.host
        if player_id != former:
            self._roles.update(host=player_id, owner_stood_down=False)
            if former is not None and player_id is not None:
                self._work.announce(Notice.NEW_HOST, name=self._names.label(player_id))

    def appoint(self, player_id: str) -> None:
        """The host's own choice, which an owner who only reconnects does not undo."""
        lobby = self._work.lobby
        stood_down = lobby.roles.owner_stood_down or lobby.roles.host == lobby.roles.owner
        self.pass_to(player_id)
        self._roles.update(owner_stood_down=stood_down and player_id != lobby.roles.owner)

    def recall_owner(self) -> None:
        self._roles.update(owner_stood_down=False)

    def replace_owner(self) -> None:
        """The room goes to its host, or if it is locked to its longest-standing member."""
        lobby, names = self._work.lobby, self._names
        # Nobody could come into a locked room to become its host.
        members = () if lobby.door.admitted is None else filter(names.has_device, names.by_standing)
        heirs = (each for each in members if names.exists(each) and not lobby.is_removed(each))
        self.give_room(next(heirs, None))

    def give_room(self, player_id: str | None) -> None:
        self._roles.update(owner=player_id, owner_stood_down=False)
        if player_id is not None:
            self._work.announce(Notice.NEW_OWNER, name=self._names.label(player_id))

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        host, owner = self._roles.value.host, self._roles.value.owner
        self._roles.update(host=host and heir(host), owner=owner and heir(owner))
