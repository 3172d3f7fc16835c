"""Batching: one round trip to the database serves many callers, as it costs far more than a row."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Small enough that a busy server answers one batch's callers while the database works on the next.
_MAX_BATCH_SIZE = 100
_WORTH_A_TRIP = 10
# Above about 330 items a second, each wait gathers enough of them to earn a longer one.
_DELAY_PER_ITEM = 0.003


class Batcher(Generic[Item, Result]):
    """Runs one batch at a time. Items submitted meanwhile form the next, so no result is stale.

    `run_batch` returns a result or an exception for each item, in order. The more callers there
    are at once, the longer the next batch is left to fill, up to `max_delay` seconds.
    """

    def __init__(
        self,
        run_batch: Callable[[list[Item]], Awaitable[Sequence[Result | Exception]]],
        max_delay: float = 0,
    ) -> None:
        self._run_batch = run_batch
        self._max_delay = max_delay
        self._pending: list[tuple[Item, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        if self._task is None:
            self._task = asyncio.create_task(self._run())
        future: asyncio.Future[Result] = self._task.get_loop().create_future()
        self._pending.append((item, future))
        return future

    async def drain(self, seconds: float | None = None) -> None:
        """Waits until no batch is left, or for at most that long."""
        if self._task is not None:
            await asyncio.wait([self._task], timeout=seconds)

    async def _run(self) -> None:
        try:
            while self._pending:
                batch = self._pending[:_MAX_BATCH_SIZE]
                del self._pending[:_MAX_BATCH_SIZE]
                try:
                    results = await self._run_batch([item for item, _ in batch])
                    outcomes = list(zip(batch, results, strict=True))
                except Exception as failure:
                    outcomes = [(entry, failure) for entry in batch]
                for (_, future), result in outcomes:
                    if future.cancelled():
                        continue
                    if isinstance(result, Exception):
                        future.set_exception(result)
                    else:
                        future.set_result(result)
                # A delay gains nothing for a lone caller, or when enough are waiting already.
                others = len(batch) + len(self._pending) - 1
                if self._max_delay and others and len(self._pending) < _WORTH_A_TRIP:
                    await asyncio.sleep(min(others * _DELAY_PER_ITEM, self._max_delay))
        finally:
            self._task = None
