"""Opens a site's database while servers use it. It is never created, locked or migrated."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from app.platform.database import Database, Unavailable, sqlite
from app.platform.database.migrate import check_newest
from app.platform.database.sqlite_checks import open_to_read
from app.platform.errors import CannotStart

# A hosted database may have to wake first.
_DEADLINE = 30


@asynccontextmanager
async def open_site(url: str) -> AsyncIterator[Database]:
    if sqlite.is_url(url):
        _check_holds_a_site(sqlite.path_of(url))
    database = Database(url, _DEADLINE, takes_file=False)
    try:
        async with database.read() as connection:
            await connection.run_sync(check_newest, "DATABASE_URL")
        yield database
    except Unavailable as failure:
        raise CannotStart(f"Cannot use the database of DATABASE_URL: {failure}") from None
    finally:
        await database.close()


def _check_holds_a_site(path: Path) -> None:
    """An ordinary connection would make a missing file, and put a stranger's into WAL mode."""
    if not path.is_file():
        raise CannotStart(f"There is no database at {path}. Set DATABASE_URL as the server has it.")
    try:
        with closing(open_to_read(path)) as file:
            # A server that found only backups has left such a file.
            if not file.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise CannotStart(f"{path} holds no site. If it has lost one, run kaadi restore.")
            file.execute("SELECT 1 FROM alembic_version")
    except sqlite3.Error as error:
        raise CannotStart(f"Cannot read {path} as a Kaadi database: {error}.") from None
