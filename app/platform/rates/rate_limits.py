"""What players' messages and requests may cost, and how often. Each node counts for itself."""

import ipaddress

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from app.platform import limits
from app.platform.clock import Clock
from app.platform.errors import Refusal
from app.platform.rates.budgets import Budgets

Rate = tuple[float, float]
_NODE = ""


class SharedBudget:
    """Counts one kind of cost by player, by address and, if it has a rate for that, for the node.

    While others have used up a shared budget, each player still has a small reserve of their own.
    """

    def __init__(
        self, clock: Clock, player: Rate, reserve: Rate, address: Rate, node: Rate | None = None
    ) -> None:
        self.by_address = Budgets(address, clock)
        self._by_player = Budgets(player, clock)
        self._reserves = Budgets(reserve, clock)
        self._node = None if node is None else Budgets(node, clock)

    def covers(self, player_id: str, address: str) -> bool:
        if self._by_player.is_spent(player_id):
            return False
        return not (self._reserves.is_spent(player_id) and self._is_short(address))

    def spend(self, player_id: str, address: str, amount: float) -> None:
        self._by_player.spend(player_id, amount)
        if self._is_short(address):
            self._reserves.spend(player_id, amount)
            return
        self.by_address.spend(address, amount)
        if self._node is not None:
            self._node.spend(_NODE, amount)

    def take_one(self, player_id: str, address: str) -> bool:
        """For a cost that is counted, and so is known beforehand."""
        return self._by_player.take_one(player_id) and (
            self.by_address.take_one(address) or self._reserves.take_one(player_id)
        )

    def _is_short(self, address: str) -> bool:
        is_node_short = self._node is not None and self._node.is_spent(_NODE)
        return is_node_short or self.by_address.is_spent(address)


class Allowances:
    """The budgets of all the node's players."""

    def __init__(self, clock: Clock) -> None:
        work = (limits.WORK_PER_PLAYER, limits.WORK_RESERVE, limits.WORK_PER_ADDRESS)
        self.work = SharedBudget(clock, *work, limits.WORK_PER_NODE)
        # Apart from other work, so that no hint can cost anyone a move.
        self.refused_moves = SharedBudget(clock, *work, limits.WORK_PER_NODE)
        self.peak_work = Budgets(limits.PEAK_WORK_PER_ADDRESS, clock)
        self.storage = SharedBudget(
            clock, limits.STORED_PER_PLAYER, limits.STORED_RESERVE, limits.STORED_PER_ADDRESS
        )
        self.frames = SharedBudget(
            clock, limits.MESSAGES, limits.MESSAGES_RESERVE, limits.MESSAGES_PER_ADDRESS
        )
        self.excess = Budgets(limits.EXCESS_MESSAGES, clock)
        self.newcomers = Budgets(limits.NEWCOMERS, clock)
        self._clock = clock
        self._by_command: dict[str, Budgets] = {}

    def of_command(self, name: str, rate: Rate) -> Budgets:
        if name not in self._by_command:
            self._by_command[name] = Budgets(rate, self._clock)
        return self._by_command[name]

    def store_for(self, address: str, size: int) -> None:
        """For a new player, room or device. These have no reserve, since each would bring one."""
        if self.storage.by_address.is_spent(address):
            raise Refusal.TOO_FAST()
        self.storage.by_address.spend(address, size)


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
