"""The messages that wait for a push service, and what its answers mean for them."""

import asyncio
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from math import ceil
from typing import TypeAlias
from urllib.parse import urlsplit

from app.platform import metrics
from app.platform.clock import Clock
from app.platform.database import Database
from app.platform.log_throttle import throttled_logger
from app.reminders.message import Message
from app.reminders.subscriptions import drop_endpoint, subscriptions_of
from app.reminders.tasks import Tasks
from app.reminders.transport import Answer, Transport

log = throttled_logger(__name__)

# A room's id and a player's.
Addressee: TypeAlias = tuple[int, str]

# The pauses between the tries of one message, unless the service names its own.
_RETRY_SECONDS = (5, 30, 120, 600)
_LONGEST_PAUSE = 24 * 3600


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
        if status is not None and status != 429 and status < 500:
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
