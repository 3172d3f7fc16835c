"""What follows from people staying away from a room."""

from app.rooms.state.room_state import RoomState


class Absences:
    def __init__(self) -> None:
        self._hostless_since: float | None = None

    def review(self, room: RoomState) -> float | None:
        """Passes the host's powers on if that is due. Returns the seconds until the next review."""
        waits = [*self._review_host(room), *_until_seats_are_replaceable(room)]
        return min(waits, default=None)

    def _review_host(self, room: RoomState) -> list[float]:
        host, heir = room.lobby.host, room.attentive_person
        if host is None or heir is None or room.presence.is_attentive(host):
            self._hostless_since = None
            return []
        # Counted from when someone is kept waiting: a host who is off sharing the link stays host.
        now = room.services.clock.monotonic()
        if self._hostless_since is None:
            self._hostless_since = now
        wait = self._hostless_since + room.services.timings.host_absence - now
        if wait > 0:
            return [wait]
        self._hostless_since = None
        room.make_host(heir)
        return []


def _until_seats_are_replaceable(room: RoomState) -> list[float]:
    if not room.is_playing:
        return []
    offline = [each for each in room.seats.people if each not in room.presence.connected]
    limit = room.services.timings.seat_absence
    return [limit - gone for gone in map(room.presence.seconds_gone, offline) if gone < limit]
