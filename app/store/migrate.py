"""Brings the database to this release's schema."""

import logging

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text

from app.common.errors import CannotStart
from app.common.paths import MIGRATIONS
from app.store.database import Database, Unavailable

log = logging.getLogger(__name__)

_LOCK = int.from_bytes(b"kaadi")


async def migrate(database: Database, revision: str = "head") -> None:
    try:
        # Migrations have no deadline, so first see that anything answers at all.
        async with database.read() as connection:
            await connection.execute(text("SELECT 1"))
        async with database.write_slowly() as connection:
            await connection.run_sync(_upgrade, revision)
    except Unavailable as failure:
        raise CannotStart(f"Cannot use the database of DATABASE_URL: {failure}") from None


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _upgrade(connection: Connection, revision: str) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '60s'"))
        # Nodes that start together take turns, and all but the first find nothing to do.
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})
    config = alembic_config(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise CannotStart(
            f"The database is from a newer release of Kaadi (schema {current}). "
            "Upgrade Kaadi, or restore a backup made with this release."
        )
    command.upgrade(config, revision)
    if (reached := MigrationContext.configure(connection).get_current_revision()) != current:
        log.info("Migrated the database.", extra={"schema": reached})
