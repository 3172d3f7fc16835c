"""Who may write to a room: only whoever last raised its epoch."""

import asyncio
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ARRAY, JSON, BigInteger, any_, bindparam, case, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.platform.database import Database, Unavailable
from app.rooms.tables import rooms
from engine.types import Json

_EPOCHS = select(rooms.c.id, rooms.c.epoch)
_LOCK = {
    "postgresql": _EPOCHS.where(rooms.c.id == any_(bindparam("ids", type_=ARRAY(BigInteger))))
    .order_by(rooms.c.id)
    .with_for_update(key_share=True, skip_locked=True),
    # A SQLite transaction has the whole file locked.
    "sqlite": _EPOCHS.where(rooms.c.id.in_(bindparam("ids", expanding=True))),
}
_RAISE = (
    update(rooms)
    .where(rooms.c.id.in_(bindparam("ids", expanding=True)))
    .values(epoch=rooms.c.epoch + 1, epoch_at=bindparam("at"), active_at=bindparam("at"))
    .returning(rooms.c.id, rooms.c.epoch, rooms.c.lobby, rooms.c.match_id)
)
# Both at once, so that Postgres needs no transaction around them and one round trip.
_LOCK_AND_RAISE = text("""
    WITH locked AS MATERIALIZED (
        SELECT id, epoch FROM rooms WHERE id = ANY(CAST(:ids AS bigint[]))
        ORDER BY id FOR NO KEY UPDATE SKIP LOCKED),
    raised AS (
        UPDATE rooms SET epoch = rooms.epoch + 1, epoch_at = :at, active_at = :at
        FROM locked JOIN unnest(CAST(:ids AS bigint[]), CAST(:held AS bigint[])) AS lease (id, held)
            ON lease.id = locked.id AND coalesce(lease.held, locked.epoch) = locked.epoch
        WHERE rooms.id = locked.id
        RETURNING rooms.id, rooms.epoch, rooms.lobby, rooms.match_id)
    SELECT locked.id AS locked, raised.* FROM locked LEFT JOIN raised USING (id)
""").columns(lobby=JSON)
# Longer than Postgres lets a frozen node keep its locks.
_WAITS_FOR_A_LOCK = (0.01, 0.02, 0.05, *[0.2] * 15)


class RoomLost(Exception):
    """Someone else has raised the room's epoch, so this node may no longer write to it."""


class RoomBusy(Unavailable):
    """Another transaction has the room's row locked."""

    def __init__(self) -> None:
        super().__init__("another transaction has the room locked")


class Lease(NamedTuple):
    room_id: int
    # None to take the room from whoever has it.
    epoch: int | None


class Claim(NamedTuple):
    room_id: int
    epoch: int
    lobby: Json
    match_id: str | None


async def lock_rooms(
    connection: AsyncConnection, leases: Collection[Lease]
) -> list[Exception | None]:
    """Keeps these rooms' epochs from being raised until the commit, or says why it can't.

    A room whose row is already locked fails at once, since waiting would delay all the others.
    """
    ids = [lease.room_id for lease in leases]
    epochs = dict((await connection.execute(_LOCK[connection.dialect.name], {"ids": ids})).all())

    def fault(lease: Lease) -> Exception | None:
        if lease.room_id not in epochs:
            return RoomBusy()
        return None if lease.epoch in (None, epochs[lease.room_id]) else RoomLost()

    return [fault(lease) for lease in leases]


async def claim_room(database: Database, room_id: int, held: int | None = None) -> Claim:
    """Raises the room's epoch, which shuts out every earlier writer.

    With `held`, only if the epoch is still that one: a node that recovers from a failed write
    must not take back a room that has moved on.
    """
    for wait in _WAITS_FOR_A_LOCK:
        try:
            return await database.in_a_batch(_claim_all, Lease(room_id, held))
        except RoomBusy:
            await asyncio.sleep(wait)
    raise RoomBusy


async def epochs_raised_since(database: Database, since: datetime) -> dict[int, int]:
    """A closed room counts as raised once more, past any node that loaded it as it was closed."""
    epoch = rooms.c.epoch + case((rooms.c.closed_at.is_(None), 0), else_=1)
    query = select(rooms.c.id, epoch).where(rooms.c.epoch_at >= since)
    async with database.read() as connection:
        return dict((await connection.execute(query)).all())


async def _claim_all(database: Database, leases: list[Lease]) -> list[Claim | Exception]:
    if database.is_postgres:
        wanted = {"ids": [each.room_id for each in leases], "at": database.now()}
        async with database.read() as connection:
            wanted["held"] = [each.epoch for each in leases]
            rows = {row.locked: row for row in await connection.execute(_LOCK_AND_RAISE, wanted)}
        return [
            RoomBusy() if row is None else RoomLost() if row.id is None else Claim(*row[1:])
            for row in (rows.get(lease.room_id) for lease in leases)
        ]
    async with database.write() as connection:
        faults = list(zip(leases, await lock_rooms(connection, leases), strict=True))
        ids = [lease.room_id for lease, fault in faults if fault is None]
        raised = await connection.execute(_RAISE, {"ids": ids, "at": database.now()})
        claims = {row.id: Claim(*row) for row in raised}
    return [fault or claims[lease.room_id] for lease, fault in faults]
