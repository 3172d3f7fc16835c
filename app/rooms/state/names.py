"""What the people and bots in a room are called."""

from collections.abc import Iterable

from app.common.names import bot_name, told_apart
from app.rooms.state.presence import Presence
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import UnitOfWork
from app.store.identity.players import Identity


class Names:
    __slots__ = ("_names", "_presence", "_seats", "_work")

    def __init__(self, work: UnitOfWork, seats: Seats, presence: Presence) -> None:
        self._work = work
        self._seats = seats
        self._presence = presence
        # None for a player who deleted themselves. One who was merged is left out.
        self._names: dict[str, str | None] = {}

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._names

    def exists(self, player_id: str) -> bool:
        """They have been neither merged nor deleted."""
        return self._names.get(player_id) is not None

    def labels(self) -> dict[str | int, str | None]:
        """The name shown for each person by their id, and for each bot by its seat."""
        seats = [*enumerate(self._seats.all), *enumerate(self._seats.line_up)]
        seated = [seat.player_id or number for number, seat in seats if seat is not None]
        keys = list(dict.fromkeys([*seated, *self._presence.connected]))
        names = [bot_name(key) if isinstance(key, int) else self._names.get(key) for key in keys]
        return dict(zip(keys, told_apart(names), strict=True))

    def label(self, key: str | int) -> str:
        return self.labels().get(key) or "?"

    def learn(self, identities: Iterable[Identity]) -> None:
        self._names |= {each.id: each.name for each in identities if not each.merged_into}
        self._work.updates.room = True
