"""What follows from people staying away from a room."""

import time

from app.rooms.commands import seating
from app.rooms.state.room_state import Table


class Absences:
    def __init__(self) -> None:
        self._hostless_since: float | None = None

    def review(self, table: Table) -> float | None:
        """Passes the host's powers on if that is due. Returns the seconds until the next review."""
        waits = [*self._review_host(table), *_until_seats_are_replaceable(table)]
        return min(waits, default=None)

    def _review_host(self, table: Table) -> list[float]:
        host, heir = table.lobby.host, seating.attentive_heir(table)
        if host is None or heir is None or table.attendance.is_attentive(host):
            self._hostless_since = None
            return []
        # Counted from when someone is kept waiting: a host who is off sharing the link stays host.
        self._hostless_since = self._hostless_since or time.monotonic()
        wait = self._hostless_since + table.services.timings.host_absence - time.monotonic()
        if wait > 0:
            return [wait]
        self._hostless_since = None
        seating.make_host(table, heir)
        return []


def _until_seats_are_replaceable(table: Table) -> list[float]:
    if not table.is_playing:
        return []
    gone = map(table.attendance.seconds_gone, table.lobby.people)
    limit = table.services.timings.seat_absence
    return [limit - seconds for seconds in gone if 0 < seconds < limit]
