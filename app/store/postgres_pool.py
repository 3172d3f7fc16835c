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

    def watch(self, engine: AsyncEngine, ping_after: float) -> None:
        """A connection that is idle for `ping_after` seconds must answer before it is used."""

        @event.listens_for(engine.sync_engine, "connect")
        @event.listens_for(engine.sync_engine, "checkin")
        def note_use(_connection: Any, record: ConnectionPoolEntry) -> None:
            record.info["used_at"] = time.monotonic()

        @event.listens_for(engine.sync_engine, "invalidate")
        def note_loss(connection: Any, _record: ConnectionPoolEntry, _reason: Any) -> None:
            self._lost_at = time.monotonic()
            # A polite close would wait for an answer that never comes.
            connection.driver_connection.terminate()

        @event.listens_for(engine.sync_engine, "checkout")
        def check(connection: Any, record: ConnectionPoolEntry, _proxy: Any) -> None:
            driver, used_at = connection.driver_connection, record.info["used_at"]
            is_suspect = used_at < self._lost_at or time.monotonic() - used_at > ping_after
            if driver.is_closed() or (is_suspect and not await_(_answers(driver))):
                # The pool replaces it, and the caller never knows.
                raise exc.DisconnectionError


async def _answers(connection: asyncpg.Connection) -> bool:
    try:
        async with asyncio.timeout(_PING_SECONDS):
            await connection.execute("SELECT 1")
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError):
        return False
    return True
