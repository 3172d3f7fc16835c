"""Stores the receipts of a room's latest commands."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select, text

from app.platform.database import Database
from app.platform.database.columns import Moment
from app.platform.database.keyed_queries import Lookup
from app.platform.journal.changes import Statement
from app.rooms.tables import receipts


class Receipt(NamedTuple):
    slot: int
    digest: str
    at: datetime


KEEP_RECEIPT = Statement(
    text("""
    INSERT INTO receipts (room_id, slot, digest, at) VALUES (:room, :slot, :digest, :at)
    ON CONFLICT (room_id, slot) DO UPDATE SET digest = excluded.digest, at = excluded.at
    """).bindparams(bindparam("at", type_=Moment))
)
_RECEIPTS = Lookup(select(receipts).order_by(receipts.c.at))


async def receipts_of(database: Database, room_id: int) -> list[Receipt]:
    return [Receipt(*row) for row in await _RECEIPTS.rows(database, room_id)]
