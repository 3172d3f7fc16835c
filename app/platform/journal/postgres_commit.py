"""A group commit on Postgres, in one round trip whatever it holds."""

from collections.abc import Iterator, Sequence

from sqlalchemy import text

from app.platform.database import Database, StatementFailed
from app.platform.database.postgres_script import Call
from app.platform.journal.changes import ADD_MOVE, Change, by_statement
from app.platform.journal.epochs import Lease, RoomBusy, lock_rooms

# Opens the transaction. As in `lock_rooms`, a row that is locked already is skipped. Plain SQL
# can't raise an error of its own, so it divides by zero unless it has locked every room.
_REQUIRE_EPOCHS = text("""SELECT 1 / CAST(count(*) = :count AS integer) FROM (
    SELECT FROM rooms JOIN unnest(CAST(:ids AS bigint[]), CAST(:epochs AS bigint[]))
        AS ours (id, epoch) USING (id, epoch)
    FOR NO KEY UPDATE OF rooms SKIP LOCKED) AS locked""")
_NOT_OURS = "22012"
# Most rows are moves, and one statement for them all costs far less than one for each.
_ADD_MOVES = text(
    "INSERT INTO journal SELECT * FROM json_populate_recordset(NULL::journal, :moves)"
)
_ATTEMPTS = 3


async def commit_on_postgres(database: Database, changes: list[Change]) -> list[Exception | None]:
    """Assumes that every room is still ours. If one is not, it asks which and tries again."""
    faults: list[Exception | None] = [None] * len(changes)
    for _ in range(_ATTEMPTS):
        ours = [change for change, fault in zip(changes, faults, strict=True) if fault is None]
        try:
            if ours:
                await database.run_script(_calls(ours))
            return faults
        except StatementFailed as failure:
            if getattr(failure.__cause__, "sqlstate", None) != _NOT_OURS:
                raise
        async with database.read() as connection:
            found = await lock_rooms(connection, [Lease(c.room_id, c.epoch) for c in changes])
        faults = [earlier or fault for earlier, fault in zip(faults, found, strict=True)]
    return [fault or RoomBusy() for fault in faults]


def _calls(changes: Sequence[Change]) -> Iterator[Call]:
    leases = {(change.room_id, change.epoch) for change in changes}
    ids, epochs = ("{" + ",".join(map(str, each)) + "}" for each in zip(*leases, strict=True))
    yield _REQUIRE_EPOCHS, {"count": len(leases), "ids": ids, "epochs": epochs}
    for statement, rows in by_statement(row for change in changes for row in change.rows):
        if statement is ADD_MOVE:
            yield _ADD_MOVES, {"moves": rows}
        else:
            yield from ((statement.sql, row) for row in rows)
