"""Backs the embedded database up, even during play, and restores it. Every copy is checked."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from app.platform.database import sqlite
from app.platform.database.migrate import check_known
from app.platform.database.sqlite_checks import (
    check_log_belongs,
    check_sound,
    index_of,
    log_of,
    open_to_read,
)
from app.platform.errors import CannotStart


def back_up(database_url: str, copy: Path) -> Path:
    """Returns the file that was copied. Never overwrites one."""
    original = _file_of(database_url, "pg_dump")
    if os.path.lexists(copy):
        raise CannotStart(f"Cannot create {copy}: File exists.")
    _check_is_there(original)
    with checked_copy(original, copy) as draft:
        draft.replace(copy)
    return original


def restore(database_url: str, backup: Path) -> tuple[Path, Path | None]:
    """Returns the database's path, and where the file that it replaced is kept."""
    path, backup = _file_of(database_url, "pg_restore"), backup.resolve()
    if backup == path:
        raise CannotStart(f"{backup} is the database itself. Name the backup.")
    _check_is_there(backup)
    lock = sqlite.lock_file(path)
    try:
        owner = (path if path.exists() else path.parent).stat()
        _give(Path(lock.lock_file), owner)
        with checked_copy(backup, path) as draft:
            _give(draft, owner)
            former = _set_aside(path)
            draft.replace(path)
    finally:
        lock.release()
    return path, former


def _file_of(database_url: str, postgres_tool: str) -> Path:
    if not sqlite.is_url(database_url):
        raise CannotStart(f"This command is for SQLite. For Postgres, use {postgres_tool}.")
    return sqlite.path_of(database_url)


def _check_is_there(path: Path) -> None:
    if not path.is_file():
        raise CannotStart(f"There is no database at {path}.")
    check_log_belongs(path)


@contextmanager
def checked_copy(original: Path, target: Path) -> Iterator[Path]:
    """A whole and sound copy beside `target`, so that no half-made file ever has its name."""
    # Not the process id, which in a container is that of the run that was killed before.
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.partial")
    try:
        draft.touch(mode=sqlite.OWNER_ONLY, exist_ok=False)
    except OSError as error:
        raise CannotStart(f"Cannot create {target}: {error.strerror}.") from None
    try:
        check_sound(original)
        with closing(open_to_read(original)) as source, closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA fullfsync = ON")
            source.backup(copy)
            # One file with no log, which is also how `check_log_belongs` knows a backup.
            copy.execute("PRAGMA journal_mode = DELETE")
            _check_is_kaadi(copy, original)
        check_sound(draft)
        yield draft
    except (sqlite3.Error, OSError) as error:
        raise CannotStart(f"Cannot copy {original}: {error}.") from None
    finally:
        draft.unlink(missing_ok=True)


def _check_is_kaadi(file: sqlite3.Connection, name: Path) -> None:
    try:
        [revision] = file.execute("SELECT version_num FROM alembic_version").fetchone()
    except (sqlite3.OperationalError, TypeError):
        raise CannotStart(f"{name} is not a Kaadi database.") from None
    check_known(revision)


def _give(file: Path, owner: os.stat_result) -> None:
    """Otherwise a restore by root would leave files that the server's user can't open."""
    if file.stat().st_uid != owner.st_uid:
        with suppress(PermissionError):
            os.lchown(file, owner.st_uid, owner.st_gid)


def _set_aside(path: Path) -> Path | None:
    """Moves the database away together with its log, which must never meet another file."""
    former = path.with_name(f"{path.name}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    had_file = path.exists()
    # The file goes first: without its log it would open, and lack its latest moves.
    for old, new in ((path, former), (log_of(path), log_of(former))):
        if old.exists():
            old.replace(new)
    index_of(path).unlink(missing_ok=True)
    return former if had_file else None
