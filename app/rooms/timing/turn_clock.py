"""The countdown that players see. One runs for each thing that the game waits for."""

from collections.abc import Callable, Hashable

from app.platform.clock import Clock, Timer
from app.rooms.protocol.outbound import Countdown
from app.rooms.state.live_match import LiveMatch

_SLACK_SECONDS = 0.25


class TurnClock:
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
