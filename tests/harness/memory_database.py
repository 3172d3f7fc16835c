"""The real schema and queries, on a SQLite that needs no file and no thread."""

import sqlite3
from contextlib import asynccontextmanager
from functools import cache

from sqlalchemy import Engine, StaticPool, create_engine, insert

from app.platform.database import Database, Unavailable
from app.platform.tables import site
from app.schema import metadata

# Shared, or each test would compile every query again.
_MODEL, _COMPILED = create_engine("sqlite://"), {}


def _engine_on(file):
    pool, options = StaticPool(lambda: file), {"compiled_cache": _COMPILED}
    return Engine(pool, _MODEL.dialect, _MODEL.url, execution_options=options)


@cache
def _empty_schema():
    file = sqlite3.connect(":memory:")
    metadata.create_all(_engine_on(file))
    return file.serialize()


class _AwaitedConnection:
    """Looks like an AsyncConnection, but each call is over before it returns."""

    def __init__(self, connection):
        self._connection = connection
        self.dialect = connection.dialect

    def __getattr__(self, name):
        async def call(*arguments, **options):
            return getattr(self._connection, name)(*arguments, **options)

        return call


class MemoryDatabase(Database):
    """While `is_down` is set, every use fails as in an outage."""

    def __init__(self, clock):
        self.now = clock.now
        self.is_postgres = self.is_down = False
        self.file = sqlite3.connect(":memory:")
        self.file.deserialize(_empty_schema())
        self.file.execute("PRAGMA foreign_keys = ON")
        self._engine = _engine_on(self.file)
        # A migration makes this row, and none has run here.
        with self._engine.begin() as connection:
            connection.execute(insert(site), {"id": "0" * 8, "running_at": clock.now()})

    @asynccontextmanager
    async def read(self):
        if self.is_down:
            raise Unavailable("The database is down.")
        with self._engine.begin() as connection:
            yield _AwaitedConnection(connection)

    snapshot = write = write_moves = write_slowly = write_in_bulk = read
