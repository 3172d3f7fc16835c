"""Hands one message to a push service, signed with the site's keys."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol

from app.platform.database import Database
from app.reminders.message import Message
from app.reminders.subscriptions import Keys, store_first_keys, stored_keys

if TYPE_CHECKING:
    from app.reminders.web_push import Client


class Answer(NamedTuple):
    # None if the service did not answer in time.
    status: int | None
    retry_after: str | None = None


class Transport(Protocol):
    async def send(self, message: Message, ttl: int) -> Answer: ...


class WebPushTransport:
    def __init__(self, database: Database, deadline: float) -> None:
        self._database = database
        self._deadline = deadline
        self._keys: Keys | None = None
        self._client: Client | None = None

    async def keys(self) -> Keys:
        """The first node that needs them makes them."""
        self._keys = self._keys or await stored_keys(self._database)
        if self._keys is None:
            await _load_libraries()
            from app.reminders.web_push import new_keys

            self._keys = await store_first_keys(self._database, new_keys())
        return self._keys

    async def can_encrypt_for(self, p256dh: str) -> bool:
        await _load_libraries()
        from app.reminders.web_push import is_public_key

        return is_public_key(p256dh)

    async def send(self, message: Message, ttl: int) -> Answer:
        await _load_libraries()
        from app.reminders.web_push import Client, seal

        headers, body = await asyncio.to_thread(seal, message, await self.keys(), ttl)
        self._client = self._client or Client()
        try:
            async with asyncio.timeout(min(self._deadline, ttl)):
                return Answer(*await self._client.post(message.to.endpoint, headers, body))
        except OSError:
            return Answer(None)

    async def close(self) -> None:
        if self._client is not None:
            await self._client.close()


async def _load_libraries() -> None:
    """In a thread, since the first import would hold up every room."""
    await asyncio.to_thread(import_module, "app.reminders.web_push")
