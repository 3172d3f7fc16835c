"""Waits for the database as the server starts, and brings it to this release's schema."""

import asyncio
import logging
import time
from collections.abc import Callable

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text

from app.platform.database import Database, Unavailable
from app.platform.database.columns import is_anothers
from app.platform.errors import CannotStart
from app.platform.paths import MIGRATIONS

log = logging.getLogger(__name__)

_LOCK = int.from_bytes(b"kaadi")
_SHORTEST_ATTEMPT_SECONDS = 5
_RETRY_SECONDS = 0.5
# SQL_ASCII converts nothing, so it keeps UTF-8 as it comes.
_ENCODINGS = ("UTF8", "SQL_ASCII")
# Hosts put tables in other schemas, and so do extensions such as PostGIS in this one.
_OWN_TABLES = text("""
    SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND NOT EXISTS (
        SELECT FROM pg_depend
        WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')
""")
# What a database says while it wakes. A wrong password or certificate will not mend itself.
_WAKING = (
    TimeoutError,
    ConnectionRefusedError,
    ConnectionResetError,
    asyncpg.CannotConnectNowError,
    asyncpg.ConnectionDoesNotExistError,
)


async def migrate(
    database: Database,
    *,
    wait: float = 0,
    name: str = "DATABASE_URL",
    if_new: Callable[[], None] = lambda: None,
) -> None:
    """`wait` is how many seconds it may take to wake. `if_new` may refuse to make a new site."""
    try:
        # Migrations have no deadline, so first see that anything answers at all.
        await _wait_for(database, wait)
        async with database.write_slowly() as connection:
            await connection.run_sync(_upgrade, name, if_new)
    except Unavailable as failure:
        raise CannotStart(f"Cannot use the database of {name}: {failure}") from None


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def check_known(revision: str) -> None:
    if revision not in {each.revision for each in ScriptDirectory(MIGRATIONS).walk_revisions()}:
        raise CannotStart(
            f"The database is from a newer release of Kaadi (schema {revision}). "
            "Upgrade Kaadi, or restore a backup made with this release."
        )


def check_newest(connection: Connection, name: str) -> None:
    """For commands that read a database which they must not migrate."""
    revision = _revision_of(connection)
    if revision is None:
        raise CannotStart(f"{name} is not a Kaadi database.")
    check_known(revision)
    if revision != ScriptDirectory(MIGRATIONS).get_current_head():
        raise CannotStart(f"{name} is from an older release. Start this release on it once.")


async def _wait_for(database: Database, seconds: float) -> None:
    give_up_at = time.monotonic() + seconds
    while True:
        try:
            return await database.ping(
                max(_SHORTEST_ATTEMPT_SECONDS, give_up_at - time.monotonic())
            )
        except Unavailable as failure:
            if not _is_waking(failure) or time.monotonic() >= give_up_at:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


def _is_waking(failure: BaseException | None) -> bool:
    return failure is not None and (isinstance(failure, _WAKING) or _is_waking(failure.__cause__))


def _revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _upgrade(connection: Connection, name: str, if_new: Callable[[], None]) -> None:
    if connection.dialect.name == "postgresql":
        if connection.scalar(text("SHOW transaction_read_only")) == "on":
            raise CannotStart(f"The database of {name} is read-only, so no move could be stored.")
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '60s'"))
        # Nodes that start together take turns, and all but the first find nothing to do.
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})
        _check_is_ours(connection, name)
    if (current := _revision_of(connection)) is not None:
        check_known(current)
    else:
        if connection.dialect.name == "postgresql":
            _check_encoding(connection, name)
        if_new()
    command.upgrade(alembic_config(connection), "head")
    if (reached := _revision_of(connection)) != current:
        log.info("Migrated the database.", extra={"schema": reached})


def _check_is_ours(connection: Connection, name: str) -> None:
    if is_anothers(connection.scalars(_OWN_TABLES).all()):
        raise CannotStart(
            f"The database of {name} holds another program's tables. Give Kaadi an empty database."
        )


def _check_encoding(connection: Connection, name: str) -> None:
    if (encoding := connection.scalar(text("SHOW server_encoding"))) not in _ENCODINGS:
        raise CannotStart(
            f"The database of {name} is in {encoding}, which can't hold every name. "
            "Create it with the encoding UTF8."
        )
