"""SQLite has one writer, and the moves must not queue for it behind everything else."""

import asyncio

from app.platform.database import Database
from tests.harness.sql import run


def test_moves_wait_for_at_most_one_other_write(sqlite_url):
    async def order():
        database, done = Database(sqlite_url), []

        async def write(transaction):
            async with transaction():
                done.append(transaction.__name__)

        kinds = [database.write] * 10 + [database.write_in_bulk] * 3 + [database.write_moves]
        await asyncio.gather(*map(write, kinds))
        await database.close()
        return done

    assert run(order()).index("write_moves") <= 1
