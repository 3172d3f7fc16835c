"""The messages that wait for a push service, and what its answers mean for them."""

import asyncio
from collections.abc import Coroutine
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from math import ceil
from typing import TypeAlias
from urllib.parse import urlsplit

from app.platform import limits, metrics
from app.platform.clock import Clock
from app.platform.database import Database, Unavailable
from app.platform.log_throttle import throttled_logger
from app.reminders.message import Message
from app.reminders.subscriptions import drop_endpoint, subscriptions_of
from app.reminders.transport import Answer, Transport

log = throttled_logger(__name__)
# A room's id and a player's.
Addressee: TypeAlias = tuple[int, str]

# The pauses between the tries of one message, unless the service names its own.
_RETRY_SECONDS = (5, 30, 120, 600)
_LONGEST_PAUSE = 24 * 3600
# Microsoft's service says it with 406.
_THROTTLED = (406, 429)


class Tasks:
    """Work that goes on by itself, so that no room waits for it. There is only so much of it."""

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
    log.warning("A reminder is dropped: %s.", reason)


class Outbox:
    """Holds one message for each room and device: the newest."""

    def __init__(
        self, clock: Clock, database: Database, transport: Transport, tasks: Tasks
    ) -> None:
        self._clock = clock
        self._database = database
        self._transport = transport
        self._tasks = tasks
        # By endpoint. An entry lasts as long as its task, and is None once nothing waits in it.
        self._waiting: dict[Addressee, dict[str, Message | None]] = {}
        self._pauses: dict[str, asyncio.Event] = {}

    def put(self, addressee: Addressee, message: Message) -> None:
        endpoint = message.to.endpoint
        has_task = endpoint in self._waiting.get(addressee, ())
        if has_task or self._tasks.start(self._deliver(addressee, endpoint)):
            self._waiting.setdefault(addressee, {})[endpoint] = message

    def withdraw(self, addressee: Addressee) -> None:
        if waiting := self._waiting.get(addressee):
            waiting.update(dict.fromkeys(waiting))

    async def _deliver(self, addressee: Addressee, endpoint: str) -> None:
        waiting, tries = self._waiting[addressee], 0
        try:
            while (message := waiting[endpoint]) is not None:
                if pause := self._pauses.get(endpoint):
                    await pause.wait()
                    if not await self._is_subscribed(addressee[1], endpoint):
                        return
                    continue
                is_settled = await self._try(message, tries)
                tries = 0 if is_settled else tries + 1
                if is_settled and waiting[endpoint] is message:
                    return
        finally:
            del waiting[endpoint]
            if not waiting:
                del self._waiting[addressee]

    async def _try(self, message: Message, tries: int) -> bool:
        """False if it is to be tried again."""
        endpoint, ttl = message.to.endpoint, ceil(message.expires_at - self._clock.monotonic())
        if ttl <= 0:
            return True
        answer = await self._transport.send(message, ttl)
        status = answer.status
        if status is not None and 200 <= status < 300:
            metrics.REMINDERS.inc()
            return True
        metrics.FAILED_REMINDERS.inc()
        if status in (404, 410):
            await drop_endpoint(self._database, endpoint)
            return True
        log.warning("%s took no reminder: %s", urlsplit(endpoint).hostname, status or "no answer")
        if status is not None and status not in _THROTTLED and status < 500:
            return True
        usual = _RETRY_SECONDS[min(tries, len(_RETRY_SECONDS) - 1)]
        self._pause(endpoint, _seconds_asked(answer, self._clock.now()) or usual)
        return tries >= len(_RETRY_SECONDS)

    def _pause(self, endpoint: str, seconds: float) -> None:
        """Only this endpoint waits, or one subscriber could silence a whole service."""
        if endpoint not in self._pauses:
            self._pauses[endpoint] = asyncio.Event()
            self._clock.call_later(seconds, lambda: self._pauses.pop(endpoint).set())

    async def _is_subscribed(self, player_id: str, endpoint: str) -> bool:
        subscriptions = await subscriptions_of(self._database, player_id)
        return any(each.endpoint == endpoint for each in subscriptions)


def _seconds_asked(answer: Answer, now: datetime) -> float | None:
    """Retry-After is a number of seconds or a date."""
    asked = answer.retry_after or ""
    try:
        if asked.isdecimal():
            seconds = float(asked)
        else:
            date = parsedate_to_datetime(asked)
            seconds = (date.replace(tzinfo=date.tzinfo or UTC) - now).total_seconds()
    except (ValueError, OverflowError):
        return None
    return min(max(seconds, 1), _LONGEST_PAUSE)
