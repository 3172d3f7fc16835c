"""Measures the CPU time of a coroutine, and cuts long work into slices."""

import time
import types
from collections.abc import Awaitable, Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")

# The rooms get the event loop back this often. A thread would hold the GIL for longer.
_SLICE_SECONDS = 0.001


@types.coroutine
def metered(work: Awaitable[T], charge: Callable[[float], None]) -> Generator[Any, Any, T]:
    """Awaits `work`, and charges the seconds of each stretch that it runs, but not its waits."""
    steps = work.__await__()
    resume: Callable[[Any], Any] = steps.send
    value = None
    while True:
        began = time.thread_time()
        try:
            awaited = resume(value)
        except StopIteration as done:
            result: T = done.value
            return result
        finally:
            charge(time.thread_time() - began)
        try:
            resume, value = steps.send, (yield awaited)
        except BaseException as thrown:
            resume, value = steps.throw, thrown


class Slices:
    """A long loop awaits `breathe` at every step, which awaits `pause` once a slice is used up."""

    def __init__(self, pause: Callable[[], Awaitable[None]]) -> None:
        self._pause = pause
        self._ends_at = time.perf_counter() + _SLICE_SECONDS

    async def breathe(self) -> None:
        if time.perf_counter() > self._ends_at:
            await self._pause()
            self._ends_at = time.perf_counter() + _SLICE_SECONDS
