"""Supervises the work that a node repeats for as long as it runs."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable

from app.platform.log_throttle import throttled_logger

log = throttled_logger(__name__)

# One failure is a hiccup, which must not take a node out of its proxy's rotation.
_FAILURES_WHEN_UNHEALTHY = 3
_RETRY_SECONDS = 2


class PeriodicTasks:
    """A failed run is logged and soon tried again.

    A failure of the `expected` type is logged without a traceback. An outage does not make the
    tasks unhealthy: readiness checks the database itself, and so sees sooner that it is back.
    """

    def __init__(
        self,
        expected: type[Exception],
        is_outage: Callable[[Exception], bool],
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._expected = expected
        self._is_outage = is_outage
        self._sleep = sleep
        self._tasks: list[asyncio.Task[None]] = []
        self._failures_in_a_row: Counter[str] = Counter()

    @property
    def are_healthy(self) -> bool:
        return all(count < _FAILURES_WHEN_UNHEALTHY for count in self._failures_in_a_row.values())

    def start(self, name: str, run: Callable[[], Awaitable[None]], interval: float) -> None:
        """Runs it now, and again `interval` seconds after each run."""
        self._tasks.append(asyncio.create_task(self._repeat(name, run, interval), name=name))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _repeat(self, name: str, run: Callable[[], Awaitable[None]], interval: float) -> None:
        while True:
            try:
                await run()
            except Exception as failure:
                if isinstance(failure, self._expected):
                    log.warning("The periodic task %s failed: %s", name, failure)
                else:
                    log.exception("The periodic task %s failed.", name)
                if not self._is_outage(failure):
                    self._failures_in_a_row[name] += 1
                await self._sleep(min(interval, _RETRY_SECONDS))
            else:
                if self._failures_in_a_row.pop(name, 0):
                    log.info("The periodic task %s works again.", name)
                await self._sleep(interval)
