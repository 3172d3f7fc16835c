"""Who is connected to each room, as its node last said."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, exists, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from app.platform.database import Database
from app.platform.database.columns import Moment
from app.rooms.tables import room_presence

RENEW_EVERY = timedelta(seconds=30)
# What a node said stops counting soon after it dies.
_TRUSTED_FOR = 2.5 * RENEW_EVERY

# A node that has lost the room must not write over its successor.
_PUBLISH = text("""
    INSERT INTO room_presence (room_id, epoch, player_ids, seen_at)
    VALUES (:room, :epoch, :ids, :at)
    ON CONFLICT (room_id) DO UPDATE
    SET epoch = excluded.epoch, player_ids = excluded.player_ids, seen_at = excluded.seen_at
    WHERE excluded.epoch >= room_presence.epoch""").bindparams(bindparam("at", type_=Moment))


class Present(NamedTuple):
    room_id: int
    epoch: int
    player_ids: Collection[str]


async def publish_presence(database: Database, rooms: Iterable[Present], now: datetime) -> None:
    # In one order, so that two nodes can't deadlock.
    rows = [
        {"room": room_id, "epoch": epoch, "ids": " ".join(dict.fromkeys(ids)), "at": now}
        for room_id, epoch, ids in sorted(rooms, key=lambda room: room[:2])
    ]
    async with database.write() as connection:
        await connection.execute(_PUBLISH, rows)


def is_attended(room_id: ColumnElement[int], now: datetime) -> ColumnElement[bool]:
    """The condition that someone is connected to the room, on any node."""
    said = room_presence.c
    return exists().where(
        said.room_id == room_id, said.player_ids != "", said.seen_at > now - _TRUSTED_FOR
    )


async def present_in(
    connection: AsyncConnection, room_ids: Collection[int], now: datetime
) -> dict[int, list[str]]:
    query = select(*room_presence.c["room_id", "player_ids"]).where(
        room_presence.c.room_id.in_(room_ids), room_presence.c.seen_at > now - _TRUSTED_FOR
    )
    return {room_id: ids.split() for room_id, ids in await connection.execute(query)}
