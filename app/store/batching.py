"""Batching: one round trip to the database serves many callers, as it costs far more than a row."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Keeps each batch short, and also the stall when all its callers resume at once.
_MAX_BATCH_SIZE = 250


class Batcher(Generic[Item, Result]):
    """Runs one batch at a time. Items submitted meanwhile form the next, so no result is stale.

    `run_batch` returns a result or an exception for each item, in order. Under load, the next
    batch is delayed by as long as the last one took, up to `max_delay` seconds, so that it fills.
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

    async def drain(self) -> None:
        if self._task is not None:
            await self._task

    async def _run(self) -> None:
        try:
            while self._pending:
                began, batch = time.monotonic(), self._pending[:_MAX_BATCH_SIZE]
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
                # A delay gains nothing when the server is idle, or the next batch is full.
                if self._max_delay and 0 < len(self._pending) < _MAX_BATCH_SIZE:
                    await asyncio.sleep(min(time.monotonic() - began, self._max_delay))
        finally:
            self._task = None
