"""Work in the bots' pool that no table waits for, charged to whoever asked for it."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from app.platform.clock import Clock
from app.platform.errors import Refusal
from app.platform.rates.budgets import Budgets, Rate

_T = TypeVar("_T")
# Does some work in another process, and gives its result and its seconds of CPU.
Worker: TypeAlias = Callable[[Callable[[], Any]], Awaitable[tuple[Any, float]]]


class Asker(NamedTuple):
    # A player's id, or the address of someone who is not signed in.
    id: str
    address: str


class Quota:
    """Seconds of the workers' time, by asker and by address."""

    def __init__(
        self, worker: Worker, clock: Clock, by_asker: Rate, by_address: Rate, *, limited: bool
    ) -> None:
        self._worker, self._limited = worker, limited
        self._by_asker, self._by_address = Budgets(by_asker, clock), Budgets(by_address, clock)

    def is_spent(self, asker: Asker) -> bool:
        is_spent = self._by_asker.is_spent(asker.id) or self._by_address.is_spent(asker.address)
        return self._limited and is_spent

    def require(self, asker: Asker, refusal: Refusal) -> None:
        if self.is_spent(asker):
            raise refusal()

    def spend(self, asker: Asker, seconds: float) -> None:
        self._by_asker.spend(asker.id, seconds)
        self._by_address.spend(asker.address, seconds)

    async def run(self, asker: Asker, work: Callable[[], _T]) -> _T:
        """The work should be short, since a bot's move may have to wait for it."""
        result, seconds = await self._worker(work)
        self.spend(asker, seconds)
        return cast(_T, result)
