"""Copies the embedded database, which may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from app.common.errors import CannotStart
from app.store.sqlite import SCHEMES, path_of


def back_up(database_url: str, copy: Path) -> Path:
    """Returns the file that was copied. Never overwrites one."""
    if database_url.partition("://")[0] not in SCHEMES or "://" not in database_url:
        raise CannotStart("This command copies a SQLite database. For Postgres, use pg_dump.")
    original = path_of(database_url)
    if not original.is_file():
        raise CannotStart(f"There is no database at {original}.")
    try:
        # It holds the seeds of matches in play, so it is for its owner's eyes only.
        copy.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise CannotStart(f"Cannot create {copy}: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(original)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        copy.unlink()
        raise CannotStart(f"Cannot copy {original}: {error}.") from None
    return original
