"""Connections to either database, each use under a deadline and with one kind of failure."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from functools import cached_property, partial
from typing import Any

import asyncpg
from sqlalchemy import exc, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.platform.clock import Clock, SystemClock
from app.platform.database import postgres, sqlite
from app.platform.database.batching import Batcher, Item, Result
from app.platform.database.postgres import ScriptConnection
from app.platform.database.postgres_script import Call
from app.platform.errors import CannotStart
from app.platform.log_throttle import throttled_logger

log = throttled_logger(__name__)

# A failed write keeps the server unready for this long, unless a later one succeeds.
_UNREADY_SECONDS = 10
# Seconds of idleness after which a connection to Postgres is tried before it is used.
_PING_AFTER = 2
# Bulk work may outlast the deadline of an ordinary write. On SQLite it then rests for three times
# as long as it took, within reason.
_BULK_SECONDS, _LONGEST_REST = 30, 0.5
# Errors must not quote a statement's parameters, which hold hands, seeds and names.
_OPTIONS: dict[str, Any] = {"hide_parameters": True}
# Classes of SQLSTATE codes.
_CONNECTION_FAILURE, _DATA_EXCEPTION, _SHUTDOWN = "08", "22", "57"
# Bad data, which is also how the writer hears of a room that has moved, or a broken constraint.
_ONE_ROOMS_FAULT = (_DATA_EXCEPTION, "23")
_UNREACHABLE = (OSError, exc.TimeoutError, asyncpg.PostgresError, asyncpg.InterfaceError)


class Unavailable(Exception):
    """The database failed or did not answer. A write may or may not have been stored."""


class StatementFailed(Unavailable):
    """The database is there, but refused a statement."""


def is_outage(failure: Exception) -> bool:
    """The database could not be reached, so no other statement would have fared better."""
    return isinstance(failure, Unavailable) and not isinstance(failure, StatementFailed)


class Database:
    def __init__(
        self,
        url: str,
        deadline: float = 5,
        *,
        name: str = "DATABASE_URL",
        takes_file: bool = True,
        clock: Clock | None = None,
    ) -> None:
        """`name` is what an error calls the URL, which it never quotes.

        Without `takes_file`, it works on a SQLite file beside the server that has taken it.
        """
        # The time that rows are stamped with and judged by.
        self.now = (clock or SystemClock()).now
        self._deadline = deadline
        self._unready_until = 0.0
        self._lock = None
        self._bulk_turn, self._write_turn = asyncio.Lock(), asyncio.Lock()
        self._postgres = self._scripts = None
        self.is_postgres = url.partition("://")[0] in postgres.SCHEMES
        if self.is_postgres:
            server = self._postgres = postgres.Postgres(url, name)
            self._scripts = ScriptConnection(server)
            self._reads = server.engine(5, _PING_AFTER, isolation_level="AUTOCOMMIT", **_OPTIONS)
            self._writes = server.engine(4, _PING_AFTER, **_OPTIONS)
        elif sqlite.is_url(url):
            path = sqlite.path_of(url)
            self._lock = sqlite.take_file(path) if takes_file else None
            self._reads = sqlite.sqlite_engine(path, writes=False, **_OPTIONS)
            self._writes = sqlite.sqlite_engine(path, writes=True, **_OPTIONS)
        else:
            raise CannotStart(f"{name} must begin with postgres://, postgresql:// or sqlite:///.")

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """No transaction, which saves two round trips: each statement sees the latest commit."""
        async with _guarded(self._deadline), self._reads.connect() as connection:
            yield connection

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._transaction(self._writes, self._deadline)

    def write_moves(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """For the journal's writer on SQLite. It waits for at most one of the other writes."""
        return self._transaction(self._writes, self._deadline, queues=False)

    async def run_script(self, calls: Iterable[Call]) -> None:
        """A whole transaction on Postgres, for the journal's writer alone.

        It has a connection of its own, so that play never queues behind requests.
        """
        assert self._scripts is not None
        try:
            await self._scripts.run(calls, self._deadline)
        except _UNREACHABLE as error:
            state = getattr(error, "sqlstate", None) or _CONNECTION_FAILURE
            if not state.startswith(_ONE_ROOMS_FAULT):
                self._unready_until = time.monotonic() + _UNREADY_SECONDS
            is_lost = state.startswith((_CONNECTION_FAILURE, _SHUTDOWN))
            raise (Unavailable if is_lost else StatementFailed)(_safe_text(error)) from error
        self._unready_until = 0

    def write_slowly(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction with no deadline, for migrations."""
        return self._transaction(self._writes, None)

    @asynccontextmanager
    async def write_in_bulk(self) -> AsyncIterator[AsyncConnection]:
        """For a step of a merge or a sweep. These take turns, and leave time for the moves."""
        async with self._bulk_turn:
            began = time.monotonic()
            async with self._transaction(self._writes, _BULK_SECONDS) as connection:
                yield connection
            if not self.is_postgres:
                await asyncio.sleep(min(3 * (time.monotonic() - began), _LONGEST_REST))

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Reads with no deadline, all of which see one moment."""
        async with _guarded(None), self._reads.connect() as connection:
            if self.is_postgres:
                await connection.execution_options(isolation_level="REPEATABLE READ")
                await connection.exec_driver_sql(
                    "SET LOCAL idle_in_transaction_session_timeout = 0"
                )
            else:
                await connection.exec_driver_sql("BEGIN")
            yield connection

    async def ping(self, deadline: float) -> None:
        async with _guarded(deadline), self._reads.connect() as connection:
            await connection.execute(select(1))

    @cached_property
    def _batchers(self) -> dict[object, Batcher[Any, Any]]:
        return {}

    def in_a_batch(
        self,
        run_batch: Callable[["Database", list[Item]], Awaitable[Sequence[Result | Exception]]],
        item: Item,
    ) -> Awaitable[Result]:
        """Batches the queries of connecting sockets, which all come at once after a restart."""
        if run_batch not in self._batchers:
            self._batchers[run_batch] = Batcher(partial(run_batch, self))
        return self._batchers[run_batch].submit(item)

    async def is_ready(self) -> bool:
        try:
            await self.ping(self._deadline)
        except Unavailable as failure:
            log.warning("The database does not answer: %s", failure)
            return False
        # A full disk still answers reads.
        return time.monotonic() >= self._unready_until

    async def close(self) -> None:
        for engine in (self._reads, self._writes):
            await engine.dispose()
        if self._scripts is not None:
            self._scripts.close()
        if self._lock is not None:
            self._lock.release()

    @asynccontextmanager
    async def _transaction(
        self, engine: AsyncEngine, deadline: float | None, *, queues: bool = True
    ) -> AsyncIterator[AsyncConnection]:
        turn = self._write_turn if queues and not self.is_postgres else nullcontext()
        try:
            async with _guarded(deadline), turn, engine.begin() as connection:
                if self._postgres is not None:
                    await self._postgres.limit_transaction(connection)
                yield connection
        except Unavailable as failure:
            if not isinstance(failure.__cause__, exc.IntegrityError):
                self._unready_until = time.monotonic() + _UNREADY_SECONDS
            raise
        self._unready_until = 0


@asynccontextmanager
async def _guarded(deadline: float | None) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(deadline):
            yield
    except exc.StatementError as error:
        lost = isinstance(error, exc.DBAPIError) and (
            error.connection_invalidated or error.statement is None
        )
        raise (Unavailable if lost else StatementFailed)(_describe(error)) from error
    except _UNREACHABLE as error:
        raise Unavailable(_first_line(error)) from error


def _describe(error: exc.StatementError) -> str:
    """Text that is safe to log."""
    cause = error.orig or error
    if not isinstance(error, exc.DBAPIError):
        return f"a value could not be converted ({type(cause).__name__})"
    return _safe_text(cause)


def _safe_text(error: BaseException) -> str:
    """Postgres's complaint about a value quotes it, so only its kind is given."""
    if (state := getattr(error, "sqlstate", None) or "").startswith(_DATA_EXCEPTION):
        return f"a value was refused (SQLSTATE {state})"
    return _first_line(error)


def _first_line(error: BaseException) -> str:
    # Postgres quotes the failing row on the lines after it.
    return str(error).partition("\n")[0] or "no answer in time"
