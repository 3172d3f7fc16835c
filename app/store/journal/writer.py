"""Commits the waiting changes of all rooms together."""

import logging
from collections import defaultdict
from typing import Any

from sqlalchemy import ARRAY, Executable, bindparam, func, insert, select

from app.common import metrics
from app.store.batches import Batches
from app.store.database import Database, StatementFailed, Unavailable
from app.store.journal.changes import ADD_MOVE, STATEMENTS, Change
from app.store.journal.epochs import Lease, lock_rooms
from app.store.schema import journal

log = logging.getLogger(__name__)

# Too short for a player to notice.
_MOST_REST_SECONDS = 0.015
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
        batches: Batches[Change, None] = Batches(self._store_all, _MOST_REST_SECONDS)
        # Done once committed, or fails with RoomLost or Unavailable. A room has one at a time.
        self.store = batches.ask
        self.drain = batches.drain

    async def _store_all(self, changes: list[Change]) -> list[Exception | None]:
        try:
            with metrics.COMMIT_SECONDS.time():
                faults = await self._commit(changes)
        except Exception as failure:
            is_outage = isinstance(failure, Unavailable) and not isinstance(
                failure, StatementFailed
            )
            if len(changes) > 1 and not is_outage:
                # One room's bad row must not fail the others.
                return [(await self._store_all([change]))[0] for change in changes]
            log.warning("A write failed: %s", failure, extra={"rooms": len(changes)})
            faults = [Unavailable(str(failure)) for _ in changes]
        metrics.FAILED_WRITES.inc(len(faults) - faults.count(None))
        return faults

    async def _commit(self, changes: list[Change]) -> list[Exception | None]:
        """Stores the changes of the rooms that are still ours, and says why not for the rest."""
        rows: defaultdict[Executable, list[dict[str, Any]]] = defaultdict(list)
        async with self._database.write_moves() as connection:
            faults = await lock_rooms(connection, [Lease(c.room_id, c.epoch) for c in changes])
            for change, fault in zip(changes, faults, strict=True):
                if fault is None:
                    for statement, row in change.rows:
                        rows[statement].append(row)
            for statement in filter(rows.get, STATEMENTS):
                if statement is ADD_MOVE and self._database.is_postgres:
                    columns = {f"{key}s": [row[key] for row in rows[ADD_MOVE]] for key in _COLUMNS}
                    await connection.execute(_ADD_MOVES_ON_POSTGRES, columns)
                else:
                    await connection.execute(statement, rows[statement])
        metrics.MOVES.inc(len(rows[ADD_MOVE]))
        return faults
