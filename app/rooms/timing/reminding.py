"""Decides who is reminded of a room, and when. It acts only on what has been stored."""

from collections.abc import Iterable
from itertools import islice

from app.platform import limits
from app.platform.clock import Timer
from app.reminders.message import Kind, Reminder
from app.rooms.protocol.broadcast import Broadcaster
from app.rooms.protocol.connection import Connection
from app.rooms.services import Services
from app.rooms.state.room_state import RoomState
from app.rooms.state.unit_of_work import Updates
from app.rooms.timing.turn_clock import TurnClock

# How long a reminder is worth delivering, unless a turn's clock says otherwise.
_WORTH_SECONDS = 3600
# The clocks that warn from here, and the share of them that is then left. A shorter clock would
# be over before anyone came, and a slow game's room is woken for its warning.
_WARNING_CLOCKS, _WARNING_SHARE = range(60, 601), 1 / 3


class Reminding:
    __slots__ = (
        *("_asked", "_code", "_room_id", "_seated", "_services", "_sockets", "_turn_clock"),
        *("_are_all_looking", "_warned", "_warning"),
    )

    def __init__(
        self, room_id: int, code: str, services: Services, sockets: Broadcaster, clock: TurnClock
    ) -> None:
        self._room_id, self._code = room_id, code
        self._services = services
        self._sockets = sockets
        self._turn_clock = clock
        # As of the last change. None until the room is loaded: loading is news to nobody.
        self._seated: list[str] | None = None
        # None while it is not followed, since there is nobody to remind.
        self._asked: list[str] | None = []
        self._are_all_looking = False
        self._warning: Timer | None = None
        self._warned = False

    def greet(self, connection: Connection) -> None:
        """Connecting refills no ration, since a hidden page connects again by itself."""
        self._services.reminders.withdraw(self._room_id, connection.player.id)

    def hear_from(self, connection: Connection) -> None:
        if connection.is_looking:
            self._services.reminders.mark_seen(self._room_id, connection.player.id)
        else:
            self._are_all_looking = False

    def follow(self, room: RoomState, updates: Updates) -> None:
        """Called after every change."""
        if self._seated is None and (fixture := room.lobby.fixture):
            # People reach a tournament's table through its parent room, and choose reminders there.
            self._room_id, self._code = fixture.room_id, fixture.room_code
        seated, were_asked = self._seated, self._asked
        if updates.outcome is not None and not updates.room and self._are_all_looking:
            self._asked = None
            return
        self._asked = _whose_turn(room)
        if updates.room or seated is None:
            self._seated = room.seats.people
        self._are_all_looking = all(map(self._sockets.is_looking, room.seats.people))
        if were_asked is None:
            # They saw their turn come, unless it is this very move that brings it.
            self._warned, were_asked = False, [] if updates.outcome else self._asked
        if seated is not None and self._asked != were_asked:
            self._pass_turn(room, self._asked, were_asked)
        if seated is not None and updates.room and not room.is_playing:
            for player_id in filter(room.is_here, {*room.seats.people} - {*seated}):
                self._send(room, "sat", _members(room), by=player_id)
        for kind, by, to in updates.reminders:
            self._send(room, kind, [to] if to else _members(room), by=by)
        if updates.time_short:
            self._send(room, "time", self._asked)
        self._plan_warning(room, self._asked)

    def stop(self) -> None:
        self._seated = None
        self._cancel_warning()

    def _pass_turn(self, room: RoomState, asked: list[str], were_asked: list[str]) -> None:
        self._warned = False
        for player_id in were_asked:
            if player_id not in asked:
                self._services.reminders.withdraw(self._room_id, room.lobby.phone_of(player_id))
        self._send(room, "turn", [each for each in asked if each not in were_asked])

    def _plan_warning(self, room: RoomState, asked: list[str]) -> None:
        """Only a turn that nobody is looking at costs a timer."""
        self._cancel_warning()
        if self._warned or room.settings.turn_seconds not in _WARNING_CLOCKS:
            return
        phones = map(room.lobby.phone_of, asked)
        absent = [each for each in phones if not self._sockets.is_looking(each)]
        left_ms, whole_ms = self._turn_clock.countdown() if absent else (None, None)
        if not left_ms or not whole_ms:
            return
        last_part = min(left_ms, whole_ms * _WARNING_SHARE) / 1000
        reminder = self._reminder(room, "time")._replace(seconds=last_part)

        def warn() -> None:
            self._warned, self._warning = True, None
            for player_id in absent:
                self._services.reminders.send(player_id, reminder)

        self._warning = self._services.clock.call_later(left_ms / 1000 - last_part, warn)

    def _cancel_warning(self) -> None:
        if self._warning is not None:
            self._warning.cancel()
            self._warning = None

    def _send(self, room: RoomState, kind: Kind, to: Iterable[str], by: str | None = None) -> None:
        for player_id in dict.fromkeys(map(room.lobby.phone_of, to)):
            if player_id != by and not self._sockets.is_looking(player_id):
                self._services.reminders.send(player_id, self._reminder(room, kind, by))

    def _reminder(self, room: RoomState, kind: Kind, by: str | None = None) -> Reminder:
        lobby, left_ms = room.lobby, self._turn_clock.countdown()[0]
        return Reminder(
            kind=kind,
            room_id=self._room_id,
            room_code=self._code,
            room_name=lobby.settings.name,
            game=lobby.settings.game,
            seconds=_WORTH_SECONDS if left_ms is None else left_ms / 1000,
            by=room.names.label(by) if by else "",
            # A slow game's own reminders come no faster than its player moves or its clock runs.
            is_rationed=bool(by) or not lobby.settings.is_slow,
        )


def _whose_turn(room: RoomState) -> list[str]:
    """A cut or a vote is over too soon to come back for, and a stand-in waits for nobody."""
    match = room.match
    if match is None or not room.is_playing or match.on_short_clock:
        return []
    seats = room.seats.all
    people = [seat.player_id for number in match.engine.waiting_on if (seat := seats[number])]
    return [each for each in people if each and not room.presence.is_away(each)]


def _members(room: RoomState) -> Iterable[str]:
    """Those with a place come first, in case a crowd has passed through."""
    everyone = dict.fromkeys([*room.lobby.seating.expected, *room.names.members])
    return islice(filter(room.access.admits, everyone), limits.MEMBERS_REMINDED)
