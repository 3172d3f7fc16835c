"""The clock that players see. One runs for each thing that the game waits for."""

import asyncio
import time
from collections.abc import Callable, Hashable

from app.common.timings import Timings
from app.rooms.state.live_match import Play


class Clock:
    def __init__(self, timings: Timings, ring: Callable[[], None]) -> None:
        self._timings = timings
        self._ring = ring
        self._wait: Hashable = None
        self._timer: asyncio.TimerHandle | None = None
        self._seconds: float | None = None
        self._deadline = 0.0

    @property
    def has_run_out(self) -> bool:
        return self._seconds is not None and self._timer is None

    def reading(self) -> tuple[int, int] | tuple[None, None]:
        """Milliseconds left, and in all."""
        if self._seconds is None:
            return None, None
        return max(0, round((self._deadline - time.monotonic()) * 1000)), int(self._seconds * 1000)

    def follow(self, play: Play, turn_seconds: int | None) -> bool:
        """Starts afresh if the game now waits for something else, and says whether it did."""
        match = play.match
        short = play.game.short_clocks.get(match.phase)
        # A turn may be several moves in several phases, and a vote several seats' moves.
        wait = (match.round, match.waiting_on[0] if short is None else match.phase)
        if wait == self._wait:
            return False
        if play.between_rounds:
            self._start(self._timings.reading)
        elif (seconds := short or turn_seconds) is not None:
            self._start(seconds * self._timings.clock_scale)
        else:
            self.stop()
        self._wait = wait
        return True

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._wait = self._timer = self._seconds = None

    def _start(self, seconds: float) -> None:
        earlier = self._deadline
        self._seconds, self._deadline = seconds, time.monotonic() + seconds
        # Most turns end in time. The last one's timer can stay, and set the next when it is due.
        if self._timer is None or self._deadline < earlier:
            self._set_timer()

    def _set_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        left = self._deadline - time.monotonic()
        self._timer = asyncio.get_running_loop().call_later(left, self._check)

    def _check(self) -> None:
        self._timer = None
        if time.monotonic() < self._deadline:
            self._set_timer()
        else:
            self._ring()
