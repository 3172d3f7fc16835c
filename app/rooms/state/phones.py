"""Which names with no device are played on whose phone."""

from collections.abc import Callable

from app.rooms.state.presence import Presence
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import Section, UnitOfWork


class Phones:
    """A phone goes by the id of its owner, the player who is signed in on it."""

    __slots__ = ("_owners", "_presence", "_seats", "_work")

    def __init__(
        self, work: UnitOfWork, owners: Section[dict[str, str]], seats: Seats, presence: Presence
    ) -> None:
        self._work = work
        self._owners = owners
        self._seats = seats
        self._presence = presence

    def is_shared(self, owner: str) -> bool:
        return owner in self._work.lobby.phones.values()

    def players_on(self, owner: str) -> list[str]:
        """The names, and last the owner."""
        return [*(name for name, its in self._owners.value.items() if its == owner), owner]

    def add(self, name: str, owner: str) -> None:
        self._set(self._owners.value | {name: owner})

    def settle(self) -> None:
        """A name stays on its phone while it has a place, or a bot keeps its seat."""
        owners, seats = self._owners.value, self._seats
        if owners:
            kept = {*self._work.lobby.seating.expected, *(seats.held if seats.is_in_match else ())}
            owners = {name: owner for name, owner in owners.items() if name in kept}
        self._set(owners)

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        self._set({name: heir(owner) for name, owner in self._owners.value.items()})

    def _set(self, owners: dict[str, str]) -> None:
        if owners != self._owners.value and self._work.record is not None:
            # A curtain may have been hung or taken down.
            self._work.updates.state = self._work.updates.recap = True
        self._owners.set(owners)
        self._presence.share(owners)
