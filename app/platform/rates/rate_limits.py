"""What players' messages and requests may cost, and how often. Each node counts for itself."""

import ipaddress

from starlette.requests import HTTPConnection

from app.platform import limits
from app.platform.clock import Clock
from app.platform.errors import Refusal
from app.platform.rates.budgets import Budgets, Rate
from app.platform.rates.turns import Pacer, Wait


class RateLimiter:
    """A rate is one of those in app/platform/limits.py. A key names what is counted, and whose."""

    def __init__(self, clock: Clock, let_moves_finish: Wait, *, enabled: bool) -> None:
        self.enabled = enabled
        self.pacer = Pacer(clock, let_moves_finish)
        self.rows = Budgets(limits.ROWS_PER_ADDRESS, clock)
        # Whoever has filled an address's space must not keep their neighbours from playing.
        self.own_rows = Budgets(limits.ROWS_PER_PLAYER, clock)
        self._clock = clock
        self._by_rate: dict[Rate, Budgets] = {}

    def spend(
        self, rate: Rate, *key: str, refusal: Refusal = Refusal.TOO_FAST, cost: int = 1
    ) -> None:
        if self.enabled and not self._budgets(rate).take(key, cost):
            raise refusal()

    def is_spent(self, rate: Rate, *key: str) -> bool:
        return self._budgets(rate).seconds_until(key, 1) > 0

    def store(self, client: HTTPConnection, count: int = 1) -> None:
        """Before a request adds a player, a room or the like to the database."""
        if self.enabled and not self.rows.take(address_of(client), count * limits.ROWS_PER_WRITE):
            raise Refusal.TOO_FAST()

    def _budgets(self, rate: Rate) -> Budgets:
        if rate not in self._by_rate:
            self._by_rate[rate] = Budgets(rate, self._clock)
        return self._by_rate[rate]


def address_of(client: HTTPConnection) -> str:
    host = client.client.host if client.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One subscriber has a whole /64 to choose from.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
