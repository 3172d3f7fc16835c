"""What a room does by itself about its seats, its host, and an open table's next match."""

from app.rooms.state.room_state import RoomState
from app.rooms.timing.fixture import review_fixture
from app.rooms.timing.slow_game import review_slow_game


class Upkeep:
    def __init__(self) -> None:
        self._hostless_since: float | None = None
        # The match that an open table has broken off, and when the next one is due.
        self._interval: tuple[str, float] | None = None

    def review(self, room: RoomState) -> float | None:
        """Does whatever is due. Returns the seconds until the next review."""
        if (wait := review_fixture(room)) is not None:
            return wait
        _review_phones(room)
        _review_seats(room)
        room.phones.settle()
        if room.lobby.fixture is None:
            room.hosts.settle()
        waits = [*self._review_host(room), *self._review_interval(room), *room.absence.waits()]
        # Last, since the next match may just have started.
        waits += review_slow_game(room)
        waits += room.nudges.waits()
        return min(waits, default=None)

    def _review_host(self, room: RoomState) -> list[float]:
        host, successor = room.lobby.roles.host, room.hosts.successor
        if host is None or successor is None or not room.absence.is_missed(host):
            self._hostless_since = None
            return []
        now = room.services.clock.monotonic()
        if self._hostless_since is None:
            self._hostless_since = now
        wait = self._hostless_since + room.services.timings.host_absence - now
        lapsed = list(filter(room.absence.has_lapsed, room.seats.people))
        # A new room's host may be off sharing the link, however long ago they went.
        is_inviting = room.match is None and lapsed == [host] and not room.settings.is_slow
        if wait > 0 and (host not in lapsed or is_inviting):
            return [wait]
        self._hostless_since = None
        room.hosts.pass_to(successor)
        return []

    def _review_interval(self, room: RoomState) -> list[float]:
        if room.lobby.interval is None or room.match is None:
            return []
        expected = [each for each in room.seats.people if not room.absence.has_lapsed(each)]
        # A knock-out's tie has to be settled, if only by stand-ins.
        if not expected and room.lobby.fixture is None:
            room.play.end_interval()
            return []
        now = room.services.clock.monotonic()
        if self._interval is None or self._interval[0] != room.match.id:
            self._interval = room.match.id, now + room.services.timings.reading
            # Never in this commit, whose `state` has to be the one that ended the round.
            return [0]
        # Those offline are waited for too: after a restart they have yet to see the result.
        wait = self._interval[1] - now
        if wait > 0 and not all(map(room.presence.is_done_reading, expected)):
            return [wait]
        if len(room.seats.taken) >= room.settings.table_sizes[0]:
            room.start()
        return []


def _review_phones(room: RoomState) -> None:
    """Names go with a phone whose owner can't come back."""
    for name, owner in room.lobby.phones.items():
        if not room.names.exists(owner) or room.lobby.is_removed(owner):
            room.queue.withdraw(name)
            if name in room.seats.people:
                room.play.leave(name)


def _review_seats(room: RoomState) -> None:
    queue = room.queue
    queue.withdraw(*filter(room.absence.has_gone_home, room.lobby.seating.queue))
    for player_id in room.nudges.take_unanswered():
        room.presence.mark_away(player_id)
        if player_id == room.lobby.roles.host:
            # They have had their minute.
            room.hosts.pass_to(room.hosts.successor or player_id)
    if not room.is_playing:
        room.seats.clear_ready(only=room.absence.has_lapsed)
        queue.release_leavers()
        queue.seat_all(queue.waiting, bots_give_way=room.lobby.interval is not None)
