"""Shares the event loop and the places for long jobs, so that no client crowds out the rooms."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from app.platform import limits
from app.platform.clock import Clock, Timer
from app.platform.errors import Refusal
from app.platform.rates.budgets import Budgets

_NODE = ""
_TURNS_AT_ONCE = 4
# A request that takes longer is waiting for the database, and need not keep others waiting too.
_TURN_SECONDS = 0.02
_RETRY_SECONDS = 0.005


class Turn:
    def __init__(self, address: str) -> None:
        self.address = address
        self.begun: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.timer: Timer | None = None


class Pacer:
    """An address has one turn at a time, and none while it or the node has used up its time."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_address = Budgets(limits.HTTP_WORK_PER_ADDRESS, clock)
        self._peaks = Budgets(limits.PEAK_WORK_PER_ADDRESS, clock)
        self._node = Budgets(limits.HTTP_WORK_PER_NODE, clock)
        # In the order in which the addresses are served.
        self._waiting: dict[str, deque[Turn]] = {}
        self._running: dict[str, Turn] = {}
        self._retry: Timer | None = None

    def ask(self, address: str) -> Turn:
        """Await its `begun`, and `end` it whatever happens."""
        waiting = self._waiting.setdefault(address, deque())
        if len(waiting) >= limits.WAITING_REQUESTS_PER_ADDRESS:
            raise Refusal.TOO_FAST()
        waiting.append(turn := Turn(address))
        self._begin_turns()
        return turn

    def end(self, turn: Turn) -> None:
        turn.begun.cancel()
        if turn.timer is not None:
            turn.timer.cancel()
            turn.timer = None
            del self._running[turn.address]
            self._begin_turns()

    def charge(self, address: str, seconds: float) -> None:
        self._by_address.spend(address, seconds)
        self._peaks.spend(address, seconds)
        self._node.spend(_NODE, seconds)

    def _begin_turns(self) -> None:
        while len(self._running) < _TURNS_AT_ONCE and not self._node.is_spent(_NODE):
            address = next(filter(self._may_begin, self._waiting), None)
            if address is None:
                break
            waiting = self._waiting.pop(address)
            turn = waiting.popleft()
            if waiting:
                self._waiting[address] = waiting
            if not turn.begun.cancelled():
                self._begin(turn)
        if self._waiting and self._retry is None:
            self._retry = self._clock.call_later(_RETRY_SECONDS, self._try_again)

    def _may_begin(self, address: str) -> bool:
        is_spent = self._by_address.is_spent(address) or self._peaks.is_spent(address)
        return address not in self._running and not is_spent

    def _begin(self, turn: Turn) -> None:
        self._running[turn.address] = turn
        turn.timer = self._clock.call_later(_TURN_SECONDS, lambda: self.end(turn))
        turn.begun.set_result(None)

    def _try_again(self) -> None:
        self._retry = None
        self._begin_turns()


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
