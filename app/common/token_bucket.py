"""A token bucket, cheap enough to consult for every message."""

import time


class TokenBucket:
    __slots__ = ("_burst", "_filled_at", "_left", "_per_second")

    def __init__(self, burst: float, per_second: float) -> None:
        self._left = self._burst = burst
        self._per_second = per_second
        self._filled_at = time.monotonic()

    def covers(self, amount: float) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._left >= amount

    def spend(self, amount: float) -> None:
        self._left -= amount

    def take_one(self) -> bool:
        is_covered = self.covers(1)
        self._left -= is_covered
        return is_covered
