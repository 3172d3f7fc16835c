"""Finds what is wrong with a SQLite file before anything relies on it, and changes nothing."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from app.platform.database.columns import is_anothers
from app.platform.errors import CannotStart

# The first with RETURNING.
_OLDEST_VERSION = (3, 35)
# This byte of the header is 2 in a file that keeps a write-ahead log, and 1 in our backups.
_WRITE_VERSION_AT = 18


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest commits until a clean stop."""
    return path.with_name(f"{path.name}-wal")


def index_of(path: Path) -> Path:
    """The log's index, which SQLite can build again."""
    return path.with_name(f"{path.name}-shm")


def open_to_read(path: Path) -> sqlite3.Connection:
    """An ordinary connection would move the log into the file as it closed, right or wrong."""
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def check_library(version: tuple[int, ...] = sqlite3.sqlite_version_info) -> None:
    if version < _OLDEST_VERSION:
        raise CannotStart(
            f"This Python has SQLite {'.'.join(map(str, version))}, and Kaadi needs 3.35 or later. "
            "Use a newer Python or Kaadi's image, or give DATABASE_URL a Postgres."
        )


def check_writable(path: Path) -> None:
    # Even reading a read-only database makes the other two, which are then read-only as well.
    for file in filter(Path.exists, (path, log_of(path), index_of(path))):
        # Root passes os.access, but a file that nobody may write was made so on purpose.
        if not os.access(file, os.W_OK) or not file.stat().st_mode & 0o222:
            raise CannotStart(
                f"{file} is read-only for this user, so no move could be stored. Make it writable."
            )


def check_sound(path: Path) -> None:
    """Reads the whole file, and compares every index and reference with the tables."""
    try:
        with closing(open_to_read(path)) as file:
            [verdict] = file.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict == "ok" and file.execute("PRAGMA foreign_key_check").fetchone():
                verdict = "a row refers to one that is missing"
    except sqlite3.OperationalError as error:
        raise CannotStart(f"Cannot read {path}: {error}.") from None
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        raise CannotStart(
            f"{path} is damaged ({verdict.splitlines()[-1]}). "
            "Run kaadi restore with a sound backup."
        )


def check_is_ours(path: Path) -> None:
    """A file with no tables passes: it is about to become a site."""
    with closing(open_to_read(path)) as file:
        tables = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    if is_anothers([name for (name,) in tables]):
        raise CannotStart(f"{path} is not a Kaadi database. Name another file.")


def check_log_has_file(path: Path) -> None:
    """SQLite would throw away a log whose database is missing or empty."""
    if _has_data(log_of(path)) and not _has_data(path):
        raise CannotStart(
            f"{path} is missing or empty, but its log {log_of(path).name} holds its latest moves. "
            "Put the file back, run kaadi restore, or delete the log to start an empty site."
        )


def check_log_belongs(path: Path) -> None:
    """Never for a database that this process has open: closing the file would drop its locks."""
    try:
        with path.open("rb") as file:
            is_backup = file.read(_WRITE_VERSION_AT + 1)[_WRITE_VERSION_AT:] == b"\x01"
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}.") from None
    if is_backup and _has_data(log_of(path)):
        raise CannotStart(
            f"{path} was copied over another database, whose log {log_of(path).name} is still "
            "beside it. Together they would be corrupt. Restore the backup with kaadi restore."
        )


def _has_data(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0
