"""Copies a whole site from one database into an empty one, of either kind."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import (
    JSON,
    Select,
    Table,
    TableClause,
    column,
    delete,
    exists,
    func,
    inspect,
    select,
    table,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from app.admin.backups import back_up
from app.platform.database import Database, Unavailable, sqlite
from app.platform.database.migrate import check_newest, migrate
from app.platform.errors import CannotStart
from app.platform.tables import downtimes, site
from app.schema import metadata

_ROWS_AT_ONCE = 2000
# Even a site that nobody has visited has rows in these.
_NEVER_EMPTY = (site, downtimes)


async def copy_site(from_url: str, to_url: str) -> int:
    """Returns the number of rows. The source is never changed, and the target gets all or none."""
    try:
        async with _snapshot_of(from_url) as source, _opened(to_url, "TO_URL") as database:
            # Before migrating, or a site named by mistake could no longer run its own release.
            async with database.read() as target:
                await _check_is_empty(target)
            await migrate(database, name="TO_URL")
            async with database.write_slowly() as target:
                await _check_is_empty(target)
                for each in _NEVER_EMPTY:
                    await target.execute(delete(each))
                return sum([await _copy(each, source, target) for each in metadata.sorted_tables])
    except Unavailable as failure:
        raise CannotStart(f"The copy failed, and nothing was stored: {failure}") from None


async def _check_is_empty(target: AsyncConnection) -> None:
    present = await target.run_sync(lambda connection: inspect(connection).get_table_names())
    for name in (metadata.tables.keys() & present) - {each.name for each in _NEVER_EMPTY}:
        if await target.scalar(select(exists().select_from(table(name)))):
            raise CannotStart("TO_URL already holds a site. Give an empty database.")


@asynccontextmanager
async def _opened(url: str, name: str) -> AsyncIterator[Database]:
    database = Database(url, name=name)
    try:
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def _snapshot_of(url: str) -> AsyncIterator[AsyncConnection]:
    """The site at one moment, in this release's schema, even while it is being played on."""
    async with AsyncExitStack() as stack:
        if sqlite.is_url(url):
            copy = Path(stack.enter_context(TemporaryDirectory())) / "snapshot.sqlite3"
            back_up(url, copy)
            database = await stack.enter_async_context(_opened(f"sqlite:///{copy}", "FROM_URL"))
            await migrate(database, name="FROM_URL")
        else:
            database = await stack.enter_async_context(_opened(url, "FROM_URL"))
        connection = await stack.enter_async_context(database.snapshot())
        await connection.run_sync(check_newest, "FROM_URL")
        yield connection


async def _copy(schema: Table, source: AsyncConnection, target: AsyncConnection) -> int:
    plain = _keeping_nulls(schema)
    async with source.stream(_parents_first(schema, plain)) as rows:
        async for some in rows.mappings().partitions(_ROWS_AT_ONCE):
            await target.execute(plain.insert(), [dict(row) for row in some])
    count = await _count(target, schema)
    if count != await _count(source, schema):
        raise CannotStart(f"The copy of {schema.name} is incomplete, so nothing was stored.")
    numbered = schema.autoincrement_column
    if numbered is not None and count and target.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(schema.name, numbered.name)
        await target.execute(select(func.setval(sequence, func.max(numbered))))
    return count


def _keeping_nulls(schema: Table) -> TableClause:
    """Left alone, a JSON column would turn SQL's NULL into JSON's null."""
    return table(
        schema.name,
        *(
            column(
                c.name, JSON(none_as_null=bool(c.nullable)) if isinstance(c.type, JSON) else c.type
            )
            for c in schema.c
        ),
    )


def _parents_first(schema: Table, plain: TableClause) -> Select[Any]:
    """A row may refer to another of its own table, which itself refers to no other."""
    own = [key for key in schema.foreign_keys if key.column.table is schema]
    children = [(plain.c[key.parent.name], plain.c[key.column.name]) for key in own]
    return select(plain).order_by(*(func.coalesce(to, id) != id for to, id in children))


async def _count(connection: AsyncConnection, schema: Table) -> int:
    return await connection.scalar(select(func.count()).select_from(schema)) or 0
