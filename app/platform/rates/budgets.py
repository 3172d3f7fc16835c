"""Budgets that outlast a socket or a request, because they are kept by player or by address."""

import asyncio

from app.platform.clock import Clock
from app.platform.rates.token_bucket import TokenBucket

_FIRST_TIDY_AT = 1000
# Timers may fire a millisecond early.
_TICK = 0.001


class Budgets:
    """A token bucket for each key. One that has filled up again is forgotten."""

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
