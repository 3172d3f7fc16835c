"""Where no clock runs, how long the table has stood still, and who has been asked to act."""

from app.rooms.services import Services
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import UnitOfWork


class Nudges:
    """None of it is stored: after a restart the wait begins again."""

    __slots__ = ("_clock", "_nudged_at", "_patience", "_seats", "_still_since", "_work")

    def __init__(self, work: UnitOfWork, seats: Seats, services: Services) -> None:
        self._work = work
        self._seats = seats
        self._clock = services.clock
        self._patience = services.timings.nudge
        self._still_since = self._clock.monotonic()
        self._nudged_at: dict[str, float] = {}

    def __contains__(self, player_id: str | None) -> bool:
        return player_id in self._nudged_at

    @property
    def is_stalled(self) -> bool:
        return self._is_waiting and self._left(self._still_since) <= 0

    def nudge(self, player_id: str, *, by: str) -> None:
        self._nudged_at[player_id] = self._clock.monotonic()
        self._work.updates.room = True
        self._work.updates.reminders += (("nudge", by, player_id),)

    def call_everyone(self, *, by: str) -> None:
        self._work.updates.reminders += (("call", by, None),)

    def restart(self) -> None:
        """The table has moved on, or whom it waits for has answered."""
        if self._nudged_at or self.is_stalled:
            self._nudged_at.clear()
            self._work.updates.room = True
        self._still_since = self._clock.monotonic()

    def take_unanswered(self) -> list[str]:
        if not self._is_waiting:
            self._nudged_at.clear()
        silent = [each for each, at in self._nudged_at.items() if self._left(at) <= 0]
        for player_id in silent:
            del self._nudged_at[player_id]
        return silent

    def waits(self) -> list[float]:
        """The seconds until the table counts as stalled, and until each nudge runs out."""
        if not self._is_waiting:
            return []
        times = (self._still_since, *self._nudged_at.values())
        return [left for left in map(self._left, times) if left > 0]

    @property
    def _is_waiting(self) -> bool:
        """It waits on a person: a player with no clock, or anyone who holds up a lobby."""
        lobby = self._work.lobby
        if self._seats.is_in_match:
            return lobby.settings.turn_seconds is None and lobby.clock.paused_by is None
        return len(self._seats.people) > 1 and lobby.interval is None and not lobby.settings.is_slow

    def _left(self, since: float) -> float:
        return since + self._patience - self._clock.monotonic()
