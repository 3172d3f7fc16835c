"""How long the game waits, whom it does not wait for, and the countdown that players see."""

from collections import Counter
from collections.abc import Callable, Hashable

from app.platform.clock import Clock, Timer
from app.rooms.protocol.outbound import Countdown
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.room_state import RoomState
from app.rooms.state.settings import LONGEST_LIVE_TURN

_SLACK_SECONDS = 0.25


def seconds_allowed(room: RoomState, match: LiveMatch) -> float | None:
    """None if the wait is not timed. Each who is asked on a shared phone has time to be handed it,
    and in a vote they answer one after another.
    """
    seconds = _seconds_to_decide(room, match)
    if seconds is None or not room.lobby.phones:
        return seconds
    sharing = Counter(filter(room.phones.is_shared, _phones_asked(room, match)))
    timings = room.services.timings
    in_turn = max(sharing.values(), default=0) * (seconds + timings.passing * timings.clock_scale)
    return in_turn or seconds


def _seconds_to_decide(room: RoomState, match: LiveMatch) -> float | None:
    settings, timings, phase = room.settings, room.services.timings, match.engine.phase
    turn, seconds = settings.turn_seconds, match.game.short_clocks.get(phase)
    if seconds is None:
        return turn and turn * timings.clock_scale
    is_gentle = phase != match.game.host_timed_phase and _asks_a_newcomer(room, match)
    if turn is None and (is_gentle or not _holds_someone_up(room, match)):
        return None
    # Nobody is reminded of a cut or a vote, so not even a slow game waits hours for one.
    least = min(turn, LONGEST_LIVE_TURN) if turn and is_gentle else 0
    if match.between_rounds:
        return max(timings.reading, least * timings.clock_scale)
    if phase == match.game.host_timed_phase:
        seconds = settings.challenge_seconds
    return max(seconds, least) * timings.clock_scale


def _asks_a_newcomer(room: RoomState, match: LiveMatch) -> bool:
    """A vote has one clock, which must not change when the newcomer has answered."""
    engine, line_up = match.engine, room.seats.line_up
    asked = range(engine.players) if engine.phase in match.game.silence else engine.waiting_on
    return any(room.presence.is_new(line_up[seat].player_id, match.game.id) for seat in asked)


def is_played_for(room: RoomState, match: LiveMatch, seat: int) -> bool:
    """Whether a bot or a stand-in moves for this seat without waiting for the clock."""
    player_id, presence = room.seats.line_up[seat].player_id, room.presence
    if player_id is None or is_asked_in_absence(room, match, player_id):
        return True
    # With everyone away nobody is kept waiting, and a slow match would be over in minutes.
    is_deserted = room.settings.is_slow and all(map(presence.is_away, room.seats.people))
    return presence.is_away(player_id) and not is_deserted


def is_asked_in_absence(room: RoomState, match: LiveMatch, player_id: str | None) -> bool:
    """A slow game does not hold up a cut, a call or a vote for someone who is offline."""
    return (
        room.settings.is_slow and match.on_short_clock and player_id not in room.presence.connected
    )


def _holds_someone_up(room: RoomState, match: LiveMatch) -> bool:
    """Whether a person is kept waiting by another phone, which is not still on the last result."""
    asked, presence = {*_phones_asked(room, match)}, room.presence
    if match.engine.round > 1 and any(map(presence.is_reading, asked)):
        return False
    attentive = filter(presence.is_attentive, room.seats.people)
    return any(asked - {room.lobby.phone_of(person)} for person in attentive)


def _phones_asked(room: RoomState, match: LiveMatch) -> list[str]:
    """One for each person whom the game waits for."""
    line_up = room.seats.line_up
    people = (line_up[seat].player_id for seat in match.engine.waiting_on)
    return [room.lobby.phone_of(each) for each in people if each]


class TurnClock:
    """One countdown runs for each thing that the game waits for."""

    def __init__(self, clock: Clock, on_expiry: Callable[[], None]) -> None:
        self._clock = clock
        self._on_expiry = on_expiry
        self._wait: Hashable = None
        self._timer: Timer | None = None
        self._seconds: float | None = None
        self._deadline = self._rings_at = 0.0

    @property
    def is_shown(self) -> bool:
        return self._seconds is not None

    @property
    def has_run_out(self) -> bool:
        return self._seconds is not None and self._timer is None

    def countdown(self) -> Countdown:
        if self._seconds is None:
            return None, None
        left = self._deadline - self._clock.monotonic()
        return max(0, round(left * 1000)), int(self._seconds * 1000)

    def follow(self, match: LiveMatch, seconds: float | None) -> bool:
        """Starts afresh if the wait or its limit has changed, and says whether it did."""
        engine = match.engine
        # A turn may be several moves in several phases, and a vote several seats' moves.
        awaited = engine.phase if match.on_short_clock else engine.waiting_on[0]
        wait = (match.id, engine.round, awaited, seconds)
        if wait == self._wait:
            return False
        if seconds is None:
            self.stop()
        else:
            self._start(seconds)
        self._wait = wait
        return True

    def set_left(self, seconds: float) -> None:
        """Agrees with a stored deadline, which has run on while the room or the machine slept."""
        deadline = self._clock.monotonic() + seconds
        if self._seconds is not None and abs(deadline - self._deadline) > _SLACK_SECONDS:
            self._deadline = deadline
            self._set_timer()

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._wait = self._timer = self._seconds = None

    def _start(self, seconds: float) -> None:
        self._seconds, self._deadline = seconds, self._clock.monotonic() + seconds
        self._set_timer()

    def _set_timer(self) -> None:
        """Few turns run out, so a timer that will ring too soon is kept, and set again then."""
        if self._timer is not None:
            if self._rings_at <= self._deadline:
                return
            self._timer.cancel()
        self._rings_at = self._deadline
        self._timer = self._clock.call_later(self._deadline - self._clock.monotonic(), self._ring)

    def _ring(self) -> None:
        self._timer = None
        if self._rings_at < self._deadline:
            self._set_timer()
        else:
            self._on_expiry()
