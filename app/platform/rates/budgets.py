"""The one kind of rate limit: a budget that allows a burst, and refills at a steady rate."""

from collections.abc import Hashable
from typing import TypeAlias

from app.platform.clock import Clock

# A burst, and what comes back each second.
Rate: TypeAlias = tuple[float, float]
_FIRST_TIDY_AT = 1000
# Sums of seconds are not exact.
_SLACK = 1e-6


class Budgets:
    """One for each key, such as a player, so it outlasts a socket. A full one is forgotten."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._burst, self._per_second = rate
        self._clock = clock
        self._full_at: dict[Hashable, float] = {}
        self._tidy_at = _FIRST_TIDY_AT

    def __len__(self) -> int:
        return len(self._full_at)

    def seconds_until(self, key: Hashable, amount: float = 0) -> float:
        """How long until the key has that much to spend."""
        owed = self._full_at.get(key, 0) - self._clock.monotonic()
        wait = owed + (amount - self._burst) / self._per_second
        return wait if wait > _SLACK else 0

    def is_spent(self, key: Hashable) -> bool:
        return self.seconds_until(key) > 0

    def spend(self, key: Hashable, amount: float) -> None:
        """For a cost that is known only afterwards, so it may leave a debt."""
        now = self._clock.monotonic()
        if len(self._full_at) >= self._tidy_at:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._tidy_at = max(_FIRST_TIDY_AT, 2 * len(self._full_at))
        self._full_at[key] = max(self._full_at.get(key, now), now) + amount / self._per_second

    def take(self, key: Hashable, amount: float = 1) -> bool:
        """Spends it if the key has it."""
        if self.seconds_until(key, amount):
            return False
        self.spend(key, amount)
        return True
