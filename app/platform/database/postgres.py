"""Connects to Postgres with the URL as a hosting provider hands it out."""

import asyncio
import ssl
import time
from collections.abc import Iterable
from typing import Any

import asyncpg
from sqlalchemy import event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.util import await_

from app.platform.database.postgres_pool import Liveness
from app.platform.database.postgres_script import Call, written_out
from app.platform.database.postgres_url import target_of

SCHEMES = ("postgres", "postgresql", "postgresql+asyncpg")

# A frozen node must let go of its rooms' rows before their next owner gives up waiting.
_TIMEOUTS = {"idle_in_transaction_session_timeout": "2s", "lock_timeout": "4s"}
_UNNAMED_STATEMENTS = {"prepared_statement_cache_size": 0, "prepared_statement_name_func": str}
# Moves come seconds apart and should not pay for a ping. A router keeps a connection for longer.
_PING_AFTER = 50
# A script that was held up on its way would commit after its sender had reported it as failed.
_UNLESS_LATE = """DO $$ BEGIN IF clock_timestamp() > to_timestamp(%f)
THEN RAISE 'The commit came too late.' USING ERRCODE = 'query_canceled'; END IF; END $$;
"""


class Postgres:
    """Makes the pools of one database, which may stand behind a pooler such as PgBouncer.

    In transaction mode a pooler lends a different session for each transaction. Neither a named
    statement nor a session's settings can be relied on there, so both are done for each use.
    """

    def __init__(self, url: str, name: str) -> None:
        self._dsn, self._ssl = target_of(url, name)
        self.liveness = Liveness()
        # Known once the first connection is made.
        self.is_behind_pooler: bool | None = None

    def engine(self, connections: int, ping_after: float, **options: Any) -> AsyncEngine:
        engine = create_async_engine(
            "postgresql+asyncpg://",
            pool_size=connections,
            max_overflow=0,
            # The connection that was used last is the least likely to have been dropped.
            pool_use_lifo=True,
            **options,
        )
        self.liveness.watch(engine, ping_after)
        event.listen(engine.sync_engine, "do_connect", self._connect_for_sqlalchemy)
        return engine

    async def limit_transaction(self, connection: AsyncConnection) -> None:
        """Sets the timeouts that a direct connection has for its whole session."""
        if self.is_behind_pooler:
            await connection.exec_driver_sql(_set_timeouts(local=True))

    def limit_script(self, script: str) -> str:
        return f"{_set_timeouts(local=True)};\n{script}" if self.is_behind_pooler else script

    def _connect_for_sqlalchemy(self, dialect: Any, *_: Any) -> Any:
        if self.is_behind_pooler is None:
            self.is_behind_pooler = await_(self._detect_pooler())
        options = _UNNAMED_STATEMENTS if self.is_behind_pooler else {}
        return dialect.loaded_dbapi.connect(async_creator_fn=self.open_session, **options)

    async def _detect_pooler(self) -> bool:
        """A pooler greets its clients with a process id of its own invention."""
        connection = await self._connect(statement_cache_size=0)
        try:
            pid = await connection.fetchval("SELECT pg_backend_pid()")
            return bool(pid != connection.get_server_pid())
        finally:
            await connection.close(timeout=1)

    async def open_session(self) -> asyncpg.Connection:
        if self.is_behind_pooler:
            return await self._connect(statement_cache_size=0)
        connection = await self._connect()
        await connection.execute(_set_timeouts(local=False))
        return connection

    async def _connect(self, **options: Any) -> asyncpg.Connection:
        try:
            return await asyncpg.connect(self._dsn, ssl=self._ssl, **options)
        except ssl.SSLCertVerificationError as error:
            raise ConnectionError(
                f"certificate verify failed ({error.verify_message}). "
                "If the server has an authority of its own, name its file with sslrootcert."
            ) from None
        except (OSError, asyncpg.InterfaceError):
            # Some of these are ValueErrors too, and say plainly what is wrong.
            raise
        except ValueError:
            # Its text may quote a piece of the password.
            raise ConnectionError("its host, its port or an option is malformed") from None


def _set_timeouts(*, local: bool) -> str:
    calls = (f"set_config('{name}', '{value}', {local})" for name, value in _TIMEOUTS.items())
    return f"SELECT {', '.join(calls)}"


class ScriptConnection:
    """The connection on which a whole transaction travels as one message."""

    def __init__(self, server: Postgres) -> None:
        self._server = server
        self._connection: asyncpg.Connection | None = None
        self._used_at = 0.0
        # How far the database's clock is ahead of ours.
        self._skew = 0.0
        self._prepared: dict[str, str] = {}

    async def run(self, calls: Iterable[Call], seconds: float) -> None:
        """One call at a time. Raises TimeoutError after `seconds`, or whatever asyncpg raises."""
        began, known = time.time(), len(self._prepared)
        try:
            async with asyncio.timeout(seconds):
                connection = await self._usable_connection()
                known = len(self._prepared)
                script = written_out(
                    calls, None if self._server.is_behind_pooler else self._prepared
                )
                guarded = _UNLESS_LATE % (began + self._skew + seconds) + script
                await connection.execute(self._server.limit_script(guarded))
        except BaseException as failure:
            # Any other error from Postgres itself leaves the connection sound, or else closed.
            is_late = isinstance(failure, asyncpg.QueryCanceledError)
            # It may have failed before or after what it was to prepare.
            is_unsure = len(self._prepared) != known
            if is_late or is_unsure or not isinstance(failure, asyncpg.PostgresError):
                self.close()
            raise
        finally:
            self._used_at = time.monotonic()

    def close(self) -> None:
        if self._connection is not None:
            self._server.liveness.discard(self._connection)
            self._connection = None
        self._prepared.clear()

    async def _usable_connection(self) -> asyncpg.Connection:
        kept = self._connection
        if kept and await self._server.liveness.is_usable(kept, self._used_at, _PING_AFTER):
            return kept
        self.close()
        self._connection = await self._server.open_session()
        theirs = await self._connection.fetchval("SELECT clock_timestamp()")
        self._skew = theirs.timestamp() - time.time()
        return self._connection
