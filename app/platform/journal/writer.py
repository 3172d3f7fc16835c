"""Group commit: the pending changes of all rooms are stored in one transaction."""

from app.platform import metrics
from app.platform.database import Database, Unavailable, is_outage
from app.platform.database.batching import Batcher
from app.platform.journal.changes import ADD_MOVE, Change, run_rows
from app.platform.journal.epochs import Lease, lock_rooms
from app.platform.journal.postgres_commit import commit_on_postgres
from app.platform.log_throttle import throttled_logger

log = throttled_logger(__name__)

# How long a busy writer may wait for more changes to commit together. Players can't notice it.
_MAX_COMMIT_DELAY = 0.012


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
        commit = commit_on_postgres if self._database.is_postgres else _commit_on_sqlite
        faults = await commit(self._database, changes)
        stored = (change for change, fault in zip(changes, faults, strict=True) if fault is None)
        metrics.MOVES.inc(sum(sql is ADD_MOVE for change in stored for sql, _ in change.rows))
        return faults


async def _commit_on_sqlite(database: Database, changes: list[Change]) -> list[Exception | None]:
    async with database.write_moves() as connection:
        faults = await lock_rooms(connection, [Lease(c.room_id, c.epoch) for c in changes])
        ours = [change for change, fault in zip(changes, faults, strict=True) if fault is None]
        await run_rows(connection, (row for change in ours for row in change.rows))
    return faults
