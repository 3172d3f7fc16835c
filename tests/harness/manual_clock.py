"""An app.platform.clock.Clock that moves only when a test moves it."""

import heapq
import itertools
from datetime import UTC, datetime, timedelta


class ManualTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self):
        self._began = datetime.now(UTC)
        self._seconds = 0.0
        self._timers = []
        self._order = itertools.count()

    def now(self):
        return self._began + timedelta(seconds=self._seconds)

    def monotonic(self):
        return self._seconds

    def call_later(self, seconds, callback):
        timer = ManualTimer(callback)
        heapq.heappush(self._timers, (self._seconds + max(0, seconds), next(self._order), timer))
        return timer

    def step(self, limit):
        """Moves to the next timer and fires it. With none up to `limit`, moves there instead.

        Returns whether one fired.
        """
        while self._timers and self._timers[0][0] <= limit:
            self._seconds, _, timer = heapq.heappop(self._timers)
            if timer.callback is not None:
                timer.callback()
                return True
        self._seconds = limit
        return False
