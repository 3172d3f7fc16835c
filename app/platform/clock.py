"""The source of time. Rooms are handed a `Clock`, so that a test can turn it by hand."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol


def now() -> datetime:
    return datetime.now(UTC)


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> datetime:
        """The date and time, for what is stored."""

    def monotonic(self) -> float:
        """Seconds from an arbitrary start, for measuring waits."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer: ...


class SystemClock:
    """The real time, with timers on the running event loop."""

    now = staticmethod(now)
    monotonic = staticmethod(time.monotonic)

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return self._loop.call_later(seconds, callback)
