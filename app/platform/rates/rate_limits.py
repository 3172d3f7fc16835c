"""How often things may be done. Each node counts for itself."""

import ipaddress

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from app.platform.errors import Refusal
from app.platform.rates.allowances import Allowances


class RateLimiter:
    """Counts by player or by address. A rate is one of those in app/platform/limits.py."""

    def __init__(self, allowances: Allowances | None) -> None:
        """With no allowances, nothing is limited."""
        self.enabled = allowances is not None
        self._allowances = allowances
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, rate: str, *key: str, refusal: Refusal = Refusal.TOO_FAST) -> None:
        if self.enabled and not self._limiter.hit(parse(rate), *key):
            raise refusal()

    def store(self, client: HTTPConnection, size: int) -> None:
        """Before a request adds about that many bytes to the database."""
        if self._allowances is not None:
            self._allowances.store_for(address_of(client), size)

    def is_spent(self, rate: str, *key: str) -> bool:
        return self.enabled and not self._limiter.test(parse(rate), *key)


def address_of(client: HTTPConnection) -> str:
    host = client.client.host if client.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One subscriber has a whole /64 to choose from.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
