"""The operator's notices, which reach every node through the database."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from app.platform.codes import new_code
from app.platform.database import Database
from app.rooms.tables import site_notices

# Long enough for a phone that was reconnecting, and too short to outlive what it warns of.
_STANDS_FOR = timedelta(minutes=2)
_KEY_LENGTH = 12


class SiteNotice(NamedTuple):
    key: str
    text: str


async def post_notice(database: Database, text: str) -> None:
    async with database.write() as connection:
        old = site_notices.c.posted_at < database.now() - _STANDS_FOR
        await connection.execute(delete(site_notices).where(old))
        row = {"key": new_code(_KEY_LENGTH), "text": text, "posted_at": database.now()}
        await connection.execute(insert(site_notices), row)


async def standing_notices(database: Database) -> list[SiteNotice]:
    """Oldest first."""
    query = select(*site_notices.c["key", "text"]).order_by(site_notices.c.posted_at)
    async with database.read() as connection:
        rows = await connection.execute(
            query.where(site_notices.c.posted_at > database.now() - _STANDS_FOR)
        )
    return [SiteNotice._make(row) for row in rows]
