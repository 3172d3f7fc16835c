"""Commits the waiting changes of all rooms together, since a commit costs far more than a row."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ARRAY, BigInteger, Executable, any_, bindparam, select

from app import metrics
from app.store.changes import ADD_MOVE, STATEMENTS, Change
from app.store.database import Database, Rejected, Unavailable
from app.store.rooms import RoomLost
from app.store.tables import rooms

log = logging.getLogger(__name__)

_EPOCHS = select(rooms.c.id, rooms.c.epoch)
# The lock keeps the epoch from being raised until the commit. A row that is locked already is
# being claimed: skipping it fails that room alone, where waiting would hold up them all.
_LOCK_ON_POSTGRES = (
    _EPOCHS.where(rooms.c.id == any_(bindparam("ids", type_=ARRAY(BigInteger))))
    .order_by(rooms.c.id)
    .with_for_update(key_share=True, skip_locked=True)
)
# A SQLite transaction locks the whole file.
_LOCK_ON_SQLITE = _EPOCHS.where(rooms.c.id.in_(bindparam("ids", expanding=True)))
# Keeps a transaction, and the stall while its rooms tell their players, short.
_LARGEST_BATCH = 250


class _Waiting(NamedTuple):
    change: Change
    stored: asyncio.Future[None]


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock_rooms = _LOCK_ON_POSTGRES if database.is_postgres else _LOCK_ON_SQLITE
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def store(self, change: Change) -> asyncio.Future[None]:
        """Done once committed, or fails with RoomLost or Unavailable. A room has one at a time."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(change, stored))
        if self._task is None:
            self._task = asyncio.create_task(self._run())
        return stored

    async def drain(self) -> None:
        if self._task is not None:
            await self._task

    async def _run(self) -> None:
        try:
            while self._waiting:
                batch = self._waiting[:_LARGEST_BATCH]
                del self._waiting[:_LARGEST_BATCH]
                await self._settle(batch)
        finally:
            self._task = None

    async def _settle(self, batch: Sequence[_Waiting]) -> None:
        failures: dict[int, Exception]
        try:
            with metrics.COMMIT_SECONDS.time():
                failures = await self._commit([each.change for each in batch])
        except Exception as failure:
            is_outage = isinstance(failure, Unavailable) and not isinstance(failure, Rejected)
            if len(batch) > 1 and not is_outage:
                # One room's bad row must not fail the others.
                for each in batch:
                    await self._settle([each])
                return
            log.warning("A write failed: %s", failure, extra={"rooms": len(batch)})
            failures = {each.change.room_id: Unavailable(str(failure)) for each in batch}
        metrics.FAILED_WRITES.inc(len(failures))
        for change, stored in batch:
            if stored.cancelled():
                continue
            if change.room_id in failures:
                stored.set_exception(failures[change.room_id])
            else:
                stored.set_result(None)

    async def _commit(self, changes: Sequence[Change]) -> dict[int, Exception]:
        """Stores the changes of the rooms that are still ours, and says why not for the rest."""
        failures: dict[int, Exception] = {}
        rows: defaultdict[Executable, list[dict[str, Any]]] = defaultdict(list)
        async with self._database.write_moves() as connection:
            ids = [change.room_id for change in changes]
            locked = await connection.execute(self._lock_rooms, {"ids": ids})
            epochs = dict(locked.all())
            for change in changes:
                if change.room_id not in epochs:
                    failures[change.room_id] = Unavailable("the room's row is locked")
                elif epochs[change.room_id] != change.epoch:
                    failures[change.room_id] = RoomLost()
                else:
                    for statement, row in change.rows:
                        rows[statement].append(row)
            for statement in STATEMENTS:
                if statement in rows:
                    await connection.execute(statement, rows[statement])
        metrics.MOVES.inc(len(rows[ADD_MOVE]))
        return failures
