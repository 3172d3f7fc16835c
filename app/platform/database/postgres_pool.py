"""Keeps dead connections out of use. Hosted databases and routers drop those that are idle."""

import asyncio
import time
from typing import Any

import asyncpg
from sqlalchemy import event, exc
from sqlalchemy.ext.asyncio import AsyncEngine
from sqlalchemy.pool import ConnectionPoolEntry
from sqlalchemy.util import await_

_PING_SECONDS = 1


class Liveness:
    """Shared by the pools of one database, since what drops one connection drops them all.

    SQLAlchemy's own `pool_pre_ping` costs a round trip on every use, and has no deadline.
    """

    def __init__(self) -> None:
        self._lost_at = 0.0

    async def is_usable(
        self, connection: asyncpg.Connection, used_at: float, ping_after: float
    ) -> bool:
        """One that has been idle for `ping_after` seconds must answer first."""
        is_suspect = used_at < self._lost_at or time.monotonic() - used_at > ping_after
        return not connection.is_closed() and (not is_suspect or await _answers(connection))

    def discard(self, connection: asyncpg.Connection) -> None:
        self._lost_at = time.monotonic()
        # A polite close would wait for an answer that never comes.
        connection.terminate()

    def watch(self, engine: AsyncEngine, ping_after: float) -> None:
        """Has the engine's pool hand out only connections that are usable."""

        @event.listens_for(engine.sync_engine, "connect")
        @event.listens_for(engine.sync_engine, "checkin")
        def note_use(_connection: Any, record: ConnectionPoolEntry) -> None:
            record.info["used_at"] = time.monotonic()

        @event.listens_for(engine.sync_engine, "invalidate")
        def note_loss(connection: Any, _record: ConnectionPoolEntry, _reason: Any) -> None:
            self.discard(connection.driver_connection)

        @event.listens_for(engine.sync_engine, "checkout")
        def check(connection: Any, record: ConnectionPoolEntry, _proxy: Any) -> None:
            driver, used_at = connection.driver_connection, record.info["used_at"]
            if not await_(self.is_usable(driver, used_at, ping_after)):
                # The pool replaces it, and the caller never knows.
                raise exc.DisconnectionError


async def _answers(connection: asyncpg.Connection) -> bool:
    try:
        async with asyncio.timeout(_PING_SECONDS):
            await connection.execute("SELECT 1")
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError):
        return False
    return True
