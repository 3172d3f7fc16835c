"""Group commit: the pending changes of all rooms are stored in one transaction."""

from collections import defaultdict
from operator import attrgetter
from typing import Any

from sqlalchemy import ARRAY, bindparam, func, insert, select

from app.common import metrics
from app.common.log_throttle import throttled_logger
from app.store.batching import Batcher
from app.store.database import Database, Unavailable, is_outage
from app.store.journal.changes import ADD_MOVE, Change, Statement
from app.store.journal.epochs import Lease, lock_rooms
from app.store.schema import journal

log = throttled_logger(__name__)

# How long a busy writer may wait for more changes to commit together. Players can't notice it.
_MAX_COMMIT_DELAY = 0.015
_COLUMNS = journal.c.keys()
# One array for each column costs Postgres and its driver much less than one row for each move.
_ADD_MOVES_ON_POSTGRES = insert(journal).from_select(
    _COLUMNS,
    select(
        *(
            func.unnest(bindparam(f"{column.name}s", type_=ARRAY(column.type)))
            for column in journal.c
        )
    ),
)


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        batcher: Batcher[Change, None] = Batcher(self._store_all, _MAX_COMMIT_DELAY)
        # Done once committed, or fails with RoomLost or Unavailable. A room has one at a time.
        self.store = batcher.submit
        self.drain = batcher.drain

    async def _store_all(self, changes: list[Change]) -> list[Exception | None]:
        try:
            with metrics.COMMIT_SECONDS.time():
                faults = await self._commit(changes)
        except Exception as failure:
            if len(changes) > 1 and not is_outage(failure):
                # One room's bad row must not fail the others.
                return [(await self._store_all([change]))[0] for change in changes]
            # Only our own exceptions have text that is safe to log.
            is_ours = isinstance(failure, Unavailable)
            reason = str(failure) if is_ours else type(failure).__name__
            extra = {"rooms": len(changes)}
            log.warning("A write failed: %s", reason, exc_info=not is_ours, extra=extra)
            faults = [Unavailable(reason) for _ in changes]
        metrics.FAILED_WRITES.inc(len(faults) - faults.count(None))
        return faults

    async def _commit(self, changes: list[Change]) -> list[Exception | None]:
        """Stores the changes of the rooms that are still ours, and says why not for the rest."""
        rows: defaultdict[Statement, list[dict[str, Any]]] = defaultdict(list)
        async with self._database.write_moves() as connection:
            faults = await lock_rooms(connection, [Lease(c.room_id, c.epoch) for c in changes])
            for change, fault in zip(changes, faults, strict=True):
                if fault is None:
                    for statement, row in change.rows:
                        rows[statement].append(row)
            for statement in sorted(rows, key=attrgetter("position")):
                if statement is ADD_MOVE and self._database.is_postgres:
                    columns = {f"{key}s": [row[key] for row in rows[ADD_MOVE]] for key in _COLUMNS}
                    await connection.execute(_ADD_MOVES_ON_POSTGRES, columns)
                else:
                    await connection.execute(statement.sql, rows[statement])
        metrics.MOVES.inc(len(rows[ADD_MOVE]))
        return faults
