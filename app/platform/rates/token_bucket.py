"""A rate limit that is cheap enough to consult for every message."""

from app.platform.clock import Clock


class TokenBucket:
    __slots__ = ("_burst", "_clock", "_filled_at", "_left", "_per_second")

    def __init__(self, burst: float, per_second: float, clock: Clock) -> None:
        self._left = self._burst = burst
        self._per_second = per_second
        self._clock = clock
        self._filled_at = clock.monotonic()

    def covers(self, amount: float) -> bool:
        now = self._clock.monotonic()
        self._left = min(self._burst, self._left + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._left >= amount

    def seconds_in_debt(self) -> float:
        return 0 if self.covers(0) else -self._left / self._per_second

    def spend(self, amount: float) -> None:
        self._left -= amount

    def take_one(self) -> bool:
        is_covered = self.covers(1)
        self._left -= is_covered
        return is_covered
