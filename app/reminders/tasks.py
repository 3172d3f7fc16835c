"""Work that goes on by itself, so that no room waits for it. There is only so much of it."""

import asyncio
import logging
from collections.abc import Coroutine

from app.platform import metrics
from app.platform.database import Unavailable
from app.platform.log_throttle import throttled_logger
from app.reminders import limits

log = logging.getLogger(__name__)
loss_log = throttled_logger(f"{__name__}.loss")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[None, None, None]) -> bool:
        """False if the work is dropped, because too much is waiting already."""
        if len(self._running) >= limits.WAITING_REMINDERS:
            work.close()
            _lose("too many are waiting")
            return False
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finish)
        return True

    async def stop(self, grace: float) -> None:
        if self._running and grace:
            await asyncio.wait(self._running, timeout=grace)
        for task in self._running:
            task.cancel()

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._running.remove(task)
        failure = None if task.cancelled() else task.exception()
        if isinstance(failure, Unavailable):
            _lose("there is no database")
        elif failure is not None:
            log.error("A reminder failed.", exc_info=failure)


def _lose(reason: str) -> None:
    metrics.FAILED_REMINDERS.inc()
    loss_log.warning("A reminder is dropped: %s.", reason)
