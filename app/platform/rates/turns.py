"""Shares the event loop and the places for long jobs, so that no client crowds out the rooms."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeAlias
from weakref import WeakValueDictionary

from app.platform import limits
from app.platform.clock import Clock
from app.platform.rates.budgets import Budgets

# Work that takes longer is waiting for something, and need not keep the next waiting too.
_TURN_SECONDS = 0.02
# Storing a move takes a dozen rounds of the event loop, and other work would delay each of them.
_RIGHT_OF_WAY_SECONDS = 0.01
# Timers may fire a millisecond early.
_TICK = 0.001

# Waits for at most so many seconds.
Wait: TypeAlias = Callable[[float], Awaitable[None]]


class _Queue(asyncio.Lock):
    waiting = 0


class Pacer:
    """An address's work runs a piece at a time, behind moves, and only while it has time left."""

    def __init__(self, clock: Clock, let_moves_finish: Wait) -> None:
        self._clock = clock
        self._let_moves_finish = let_moves_finish
        self.work = Budgets(limits.WORK_PER_ADDRESS, clock)
        # Each lasts for as long as someone is in it.
        self._queues: WeakValueDictionary[tuple[str, str], _Queue] = WeakValueDictionary()

    def waiting(self, address: str, kind: str) -> int:
        queue = self._queues.get((address, kind))
        return 0 if queue is None else queue.waiting

    @asynccontextmanager
    async def turn(self, address: str, kind: str) -> AsyncIterator[None]:
        """Each kind has a queue, so that a neighbour's many requests hold up nobody's messages."""
        queue = self._queues.setdefault((address, kind), _Queue())
        queue.waiting += 1
        try:
            await queue.acquire()
        finally:
            queue.waiting -= 1
        held = [queue]

        def end() -> None:
            if held:
                held.pop().release()

        try:
            await self.give_way(address)
            self._clock.call_later(_TURN_SECONDS, end)
            yield
        finally:
            end()

    async def give_way(self, address: str) -> None:
        await asyncio.sleep(0)
        await self._let_moves_finish(_RIGHT_OF_WAY_SECONDS)
        while seconds := self.work.seconds_until(address):
            repaid = asyncio.Event()
            self._clock.call_later(seconds + _TICK, repaid.set)
            await repaid.wait()


class LongJobs:
    """Bounds how many replays and exports are in memory at once."""

    def __init__(self) -> None:
        self._node = asyncio.Semaphore(limits.LONG_JOBS_PER_NODE)
        # Each lasts for as long as a job holds it or waits for it.
        self._places: WeakValueDictionary[tuple[str, str], asyncio.Semaphore]
        self._places = WeakValueDictionary()

    @asynccontextmanager
    async def place(self, player_id: str | None, address: str) -> AsyncIterator[None]:
        """One for each asker, so that nobody's many jobs wait ahead of someone else's one."""
        own = self._places.setdefault(("asker", player_id or address), asyncio.Semaphore(1))
        most = limits.LONG_JOBS_PER_ADDRESS
        shared = self._places.setdefault(("address", address), asyncio.Semaphore(most))
        async with own, shared, self._node:
            yield
