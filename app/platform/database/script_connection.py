"""The connection to Postgres on which a whole transaction travels as one message."""

import asyncio
import time

import asyncpg

from app.platform.database.postgres import Postgres

# Moves come seconds apart and should not pay for a ping. A router keeps a connection for longer.
_PING_AFTER = 50
# A script that was held up on its way would commit after its sender had reported it as failed.
_UNLESS_LATE = """DO $$ BEGIN IF clock_timestamp() > to_timestamp(%f)
THEN RAISE 'The commit came too late.' USING ERRCODE = 'query_canceled'; END IF; END $$;
"""


class ScriptConnection:
    def __init__(self, server: Postgres) -> None:
        self._server = server
        self._connection: asyncpg.Connection | None = None
        self._used_at = 0.0
        # How far the database's clock is ahead of ours.
        self._skew = 0.0

    async def run(self, script: str, seconds: float) -> None:
        """One call at a time. Raises TimeoutError after `seconds`, or whatever asyncpg raises."""
        began = time.time()
        try:
            async with asyncio.timeout(seconds):
                connection = await self._usable_connection()
                guarded = _UNLESS_LATE % (began + self._skew + seconds) + script
                await connection.execute(self._server.limit_script(guarded))
        except BaseException as failure:
            # Any other error from Postgres itself leaves the connection sound, or else closed.
            is_late = isinstance(failure, asyncpg.QueryCanceledError)
            if is_late or not isinstance(failure, asyncpg.PostgresError):
                self.close()
            raise
        finally:
            self._used_at = time.monotonic()

    def close(self) -> None:
        if self._connection is not None:
            self._server.liveness.discard(self._connection)
            self._connection = None

    async def _usable_connection(self) -> asyncpg.Connection:
        kept = self._connection
        if kept and await self._server.liveness.is_usable(kept, self._used_at, _PING_AFTER):
            return kept
        self.close()
        self._connection = await self._server.open_session()
        theirs = await self._connection.fetchval("SELECT clock_timestamp()")
        self._skew = theirs.timestamp() - time.time()
        return self._connection
