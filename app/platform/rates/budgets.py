"""Token buckets, which are cheap enough to consult for every message."""

import asyncio

from app.platform.clock import Clock

_FIRST_TIDY_AT = 1000
# Timers may fire a millisecond early.
_TICK = 0.001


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


class Budgets:
    """A bucket for each player or address, so it outlasts a socket. A full one is forgotten."""

    def __init__(self, rate: tuple[float, float], clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._buckets: dict[str, TokenBucket] = {}
        self._tidy_at = _FIRST_TIDY_AT

    def __len__(self) -> int:
        return len(self._buckets)

    def is_spent(self, key: str) -> bool:
        return key in self._buckets and not self._buckets[key].covers(0)

    async def wait_while_spent(self, key: str) -> None:
        while self.is_spent(key):
            repaid = asyncio.Event()
            self._clock.call_later(self._buckets[key].seconds_in_debt() + _TICK, repaid.set)
            await repaid.wait()

    def spend(self, key: str, amount: float) -> None:
        """The cost is known only afterwards, so it may leave a debt."""
        self._bucket(key).spend(amount)

    def take_one(self, key: str) -> bool:
        return self._bucket(key).take_one()

    def _bucket(self, key: str) -> TokenBucket:
        if key not in self._buckets:
            if len(self._buckets) >= self._tidy_at:
                full = self._rate[0]
                self._buckets = {k: b for k, b in self._buckets.items() if not b.covers(full)}
                self._tidy_at = max(_FIRST_TIDY_AT, 2 * len(self._buckets))
            self._buckets[key] = TokenBucket(*self._rate, self._clock)
        return self._buckets[key]
