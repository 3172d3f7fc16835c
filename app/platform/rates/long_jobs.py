"""Bounds how many replays and exports are in memory at once, and shares those places fairly."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from app.platform import limits


class LongJobs:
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
