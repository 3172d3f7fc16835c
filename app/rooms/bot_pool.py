"""Runs the hard bots, the coach and puzzles in other processes, so that none holds up a move."""

import asyncio
import logging
import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from app.platform import metrics
from engine.game import Sight
from engine.games import AnyGame, find_game
from engine.types import Json

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_MOST_WORKERS = 4
_WAITING_PER_WORKER = 12
_COACH_PAUSE_SECONDS = 0.05
# Files that together hold "QUOTA PERIOD", in versions 2 and 1 of Linux's control groups.
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


class BotPool:
    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._workers = min(_MOST_WORKERS, max(1, usable_cpus() - 1))
        self._pool: ProcessPoolExecutor | None = None
        self._searches: set[Future[Json]] = set()
        self._turns = asyncio.Lock()

    async def search(self, game: AnyGame, sight: Sight[Any], dice: Random) -> Json | None:
        """The hard bot's move, or None if the workers are too busy, too slow or dead."""
        self._searches = {search for search in self._searches if not search.done()}
        if len(self._searches) < self._workers * _WAITING_PER_WORKER:
            pool = self._pool = self._pool or self._new_pool()
            try:
                search = pool.submit(_search, game.id, game.version, sight, dice)
                self._searches.add(search)
                return await asyncio.wait_for(asyncio.wrap_future(search), self._deadline)
            except BrokenProcessPool:
                if self._pool is pool:
                    self.close()
            except TimeoutError:
                pass
            except Exception:
                log.exception("A bot's search failed.")
        metrics.BOT_FALLBACKS.inc()
        return None

    async def search_in_turn(
        self, game: AnyGame, sight: Sight[Any], dice: Random
    ) -> tuple[Json | None, float]:
        """A search that no table waits for, and its seconds of CPU. None if it gets no worker."""
        work = partial(_search, game.id, game.version, sight, dice)
        try:
            return await self.behind_live_play(work, patience=self._deadline)
        except (TimeoutError, BrokenProcessPool):
            return None, 0

    async def behind_live_play(
        self, work: Callable[[], _T], patience: float | None = None
    ) -> tuple[_T, float]:
        """The result of work that no table waits for, and its seconds of CPU.

        Such jobs take turns, and each waits for an idle worker, so a bot is never behind two.
        """
        async with asyncio.timeout(patience) as waiting, self._turns:
            while sum(not search.done() for search in self._searches) >= self._workers:  # noqa: ASYNC110
                await asyncio.sleep(_COACH_PAUSE_SECONDS)
            # Work that has begun is seen through, so that its cost is known.
            waiting.reschedule(None)
            pool = self._pool = self._pool or self._new_pool()
            try:
                return await asyncio.wrap_future(pool.submit(_timed, work))
            except BrokenProcessPool:
                if self._pool is pool:
                    self.close()
                raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked worker would inherit the server's sockets and its lock on the database.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._workers, context, initializer=_set_up_worker)


def _search(game_id: str, version: int, sight: Sight[Any], dice: Random) -> Json:
    return find_game(game_id, version).bots["hard"](sight, dice)


def _timed(work: Callable[[], _T]) -> tuple[_T, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """Works after a kill -9 too: it waits on a pipe that only the server holds open."""
    server = multiprocessing.parent_process()
    if server is not None:
        server.join()
        os._exit(0)


def usable_cpus(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """A container sees all of the machine's processors, whatever its quota."""
    seen = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        # No limit is written as "max" or as -1.
        with suppress(OSError, ValueError):
            quota, period = map(int, " ".join((cgroup / n).read_text() for n in names).split())
            if quota > 0:
                return min(seen, math.ceil(quota / period))
    return seen
