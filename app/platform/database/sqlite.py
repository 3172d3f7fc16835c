"""Opens the embedded database, for one server at a time."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from app.platform.database import sqlite_checks
from app.platform.errors import CannotStart

# The mode of a database or a backup, which holds the seeds of matches in play.
OWNER_ONLY = 0o600

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
    # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere these do nothing.
    "fullfsync = ON",
    "checkpoint_fullfsync = ON",
)


def is_url(url: str) -> bool:
    return url.startswith(("sqlite://", "sqlite+aiosqlite://"))


def path_of(url: str) -> Path:
    # A RuntimeError is a ~user who does not exist.
    with suppress(ValueError, RuntimeError):
        parts = make_url(url)
        if parts.database and parts.database != ":memory:" and not parts.host:
            return Path(parts.database).expanduser().resolve()
    raise CannotStart("A SQLite URL must name a file, as in sqlite:///kaadi.sqlite3.")


def take_file(path: Path) -> BaseFileLock:
    """Locks the file for a server, and refuses one that would fail it later."""
    sqlite_checks.check_library()
    lock = lock_file(path)
    try:
        sqlite_checks.check_log_has_file(path)
        _create_if_missing(path)
        sqlite_checks.check_writable(path)
        sqlite_checks.check_log_belongs(path)
        sqlite_checks.check_sound(path)
        sqlite_checks.check_is_ours(path)
    except CannotStart:
        lock.release()
        raise
    return lock


def _create_if_missing(path: Path) -> None:
    try:
        if not path.exists():
            path.touch(mode=OWNER_ONLY)
    except OSError as error:
        raise CannotStart(f"Cannot create {path}: {error.strerror}.") from None


def lock_file(path: Path) -> BaseFileLock:
    """Held until it is released or the process ends, however that happens."""
    lock = FileLock(f"{path}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise CannotStart(
            f"Another Kaadi server is using {path}. "
            "Stop it first: a SQLite file serves one server, and several need Postgres."
        ) from None
    except OSError as error:
        raise CannotStart(f"Cannot write to {error.filename or path}: {error.strerror}.") from None
    return lock


def sqlite_engine(path: Path, *, writes: bool, **options: Any) -> AsyncEngine:
    """Writers queue for a single connection, so SQLite never finds itself busy."""
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        pool_size=1 if writes else 4,
        max_overflow=0,
        **options,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def set_up(connection: Any, _record: Any) -> None:
        # Left to itself, the driver begins transactions late, and never for a change of schema.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in _PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if writes:

        @event.listens_for(engine.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
