"""A group commit on Postgres, in one round trip whatever it holds."""

from collections.abc import Sequence

from app.platform.database import Database, StatementFailed
from app.platform.database.postgres_script import quoted, written_out
from app.platform.journal.changes import ADD_MOVE, Change, by_statement
from app.platform.journal.epochs import Lease, RoomBusy, lock_rooms
from app.rooms.tables import journal

_NOT_OURS = "KA001"
# Opens the transaction. As in `lock_rooms`, a row that is locked already is skipped.
_REQUIRE_EPOCHS = f"""DO $$ BEGIN IF (SELECT count(*) FROM (
    SELECT FROM rooms JOIN (VALUES %s) AS ours (id, epoch) USING (id, epoch)
    FOR NO KEY UPDATE OF rooms SKIP LOCKED) AS locked) < %d
THEN RAISE 'A room has moved or is busy.' USING ERRCODE = '{_NOT_OURS}'; END IF; END $$"""
_MOVE_COLUMNS = journal.c.keys()
_ADD_MOVES = f"INSERT INTO journal ({', '.join(_MOVE_COLUMNS)}) VALUES "
_ATTEMPTS = 3


async def commit_on_postgres(database: Database, changes: list[Change]) -> list[Exception | None]:
    """Assumes that every room is still ours. If one is not, it asks which and tries again."""
    faults: list[Exception | None] = [None] * len(changes)
    for _ in range(_ATTEMPTS):
        ours = [change for change, fault in zip(changes, faults, strict=True) if fault is None]
        try:
            if ours:
                await database.run_script(_script(ours))
            return faults
        except StatementFailed as failure:
            if getattr(failure.__cause__, "sqlstate", None) != _NOT_OURS:
                raise
        async with database.read() as connection:
            found = await lock_rooms(connection, [Lease(c.room_id, c.epoch) for c in changes])
        faults = [earlier or fault for earlier, fault in zip(faults, found, strict=True)]
    return [fault or RoomBusy() for fault in faults]


def _script(changes: Sequence[Change]) -> str:
    leases = {f"({change.room_id:d}, {change.epoch:d})" for change in changes}
    parts = [_REQUIRE_EPOCHS % (", ".join(leases), len(leases))]
    for statement, rows in by_statement(row for change in changes for row in change.rows):
        if statement is ADD_MOVE:
            # Most rows are moves, and one statement for them all costs far less than one for each.
            moves = (", ".join([quoted(row[name]) for name in _MOVE_COLUMNS]) for row in rows)
            parts.append(f"{_ADD_MOVES}({'), ('.join(moves)})")
        else:
            parts += (written_out(statement.sql, row) for row in rows)
    return ";\n".join(parts)
