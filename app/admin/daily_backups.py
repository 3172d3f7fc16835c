"""A site's daily backups. The server makes those of SQLite, and deploy/daily-backup.sh the rest.

Each is named NAME-SITE-DATE, so that no site ever takes another's backups for its own.
"""

import asyncio
import glob
import logging
import re
import sqlite3
from datetime import datetime
from pathlib import Path

from sqlalchemy import select, update

from app.admin.backups import checked_copy
from app.identity.tables import players
from app.platform import metrics
from app.platform.database import Database, sqlite
from app.platform.errors import CannotStart
from app.platform.settings import Settings
from app.platform.tables import site

log = logging.getLogger(__name__)

# What follows the name. The first release wrote no site's id.
_DATED = r"(?:-[\da-f]{8})?-(\d{4}-\d\d-\d\d)"


async def back_up_today(database: Database, settings: Settings) -> None:
    path = sqlite.path_of(settings.database_url)
    async with database.read() as connection:
        site_id, noted = (await connection.execute(select(*site.c["id", "backed_up_at"]))).one()
        if await connection.scalar(select(players.c.id).limit(1)) is None:
            return
    folder, now = _folder_for(path, settings), database.now()
    is_kept = await asyncio.to_thread(keep_daily, path, site_id, folder, settings.backups_kept, now)
    # A restored database knows of no backup from its own on, though today's may be there.
    if is_kept and (noted is None or noted.date() != now.date()):
        async with database.write() as connection:
            await connection.execute(update(site).values(backed_up_at=now))
        await publish_last_backup(database)


def keep_daily(path: Path, site_id: str, folder: Path, kept: int, now: datetime) -> bool:
    """Says whether today has its backup. Making it deletes all but the newest `kept`."""
    todays = folder / f"{path.stem}-{site_id}-{now:%Y-%m-%d}.sqlite3"
    ours = f"{glob.escape(path.stem)}-{site_id}-????-??-??.sqlite3"
    try:
        if todays.exists():
            return True
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A server that was killed mid-copy left these, and rotation would never reach them.
        for stale in folder.glob(f".{ours}.*.partial*"):
            stale.unlink()
        with checked_copy(path, todays) as draft:
            draft.replace(todays)
        # One that is dated later was made by a wrong clock, then or now, and takes no place.
        for old in sorted(each for each in folder.glob(ours) if each <= todays)[:-kept]:
            old.unlink()
    except (CannotStart, OSError, sqlite3.Error) as failure:
        # Play goes on without a backup, so this does not make the node unready.
        log.error("Today's backup failed: %s", failure)
        return False
    log.info("Made today's backup.", extra={"file": str(todays)})
    return True


async def last_backup(database: Database) -> datetime | None:
    async with database.read() as connection:
        made_at: datetime | None = await connection.scalar(select(site.c.backed_up_at))
    return made_at


async def publish_last_backup(database: Database) -> None:
    """A scrape does not ask the database, which would keep a hosted one awake."""
    made_at = await last_backup(database)
    metrics.LAST_BACKUP.set(made_at.timestamp() if made_at else 0)


def check_none_left_behind(settings: Settings) -> None:
    """For a database that holds no site. Backups show that it has lost one."""
    if sqlite.is_url(settings.database_url):
        path = sqlite.path_of(settings.database_url)
        folder, name = _folder_for(path, settings), rf"{re.escape(path.stem)}{_DATED}\.sqlite3"
        how = "run kaadi restore {}"
    elif settings.backup_folder is not None:
        folder, name = settings.backup_folder, rf"kaadi{_DATED}\.dump"
        how = "load {} with pg_restore, as docs/hosts/hosting.md shows"
    else:
        return
    found = [
        (dated[1], file) for file in folder.glob("*") if (dated := re.fullmatch(name, file.name))
    ]
    if found:
        raise CannotStart(
            f"The database holds no site, but {folder} holds backups of one. "
            f"To restore the newest, {how.format(max(found)[1])}. "
            "To start a new and empty site, move the backups out of that folder."
        )


def _folder_for(path: Path, settings: Settings) -> Path:
    return settings.backup_folder or path.with_name("backups")
