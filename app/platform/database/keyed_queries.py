"""Queries for the rows of one key. All that are awaited at once share one round trip."""

from collections import defaultdict
from collections.abc import Awaitable, Hashable, Sequence
from functools import cache
from itertools import count
from typing import Any, TypeAlias

from sqlalchemy import Select, bindparam, func, select

from app.platform.database import Database

Rows: TypeAlias = list[Sequence[Any]]


class Lookup:
    """The query's first column is its key, which the rows that it gives leave out."""

    _numbers = count()

    def __init__(self, query: Select[*tuple[Any, ...]]) -> None:
        self.name = f"keys_{next(self._numbers)}"
        self.query = query.where(
            query.selected_columns[0].in_(bindparam(self.name, expanding=True))
        )

    def rows(self, database: Database, key: Hashable) -> Awaitable[Rows]:
        return database.in_a_batch(_look_up, (self, key))


async def _look_up(database: Database, wanted: list[tuple[Lookup, Hashable]]) -> list[Rows]:
    lookups = tuple(sorted({lookup for lookup, _ in wanted}, key=lambda lookup: lookup.name))
    keys = {one.name: [key for lookup, key in wanted if lookup is one] for one in lookups}
    async with database.read() as connection:
        if database.is_postgres and len(lookups) > 1:
            results = list((await connection.execute(_together(lookups), keys)).one())
        else:
            results = [(await connection.execute(one.query, keys)).all() for one in lookups]
    found: defaultdict[tuple[Lookup, Hashable], Rows] = defaultdict(list)
    for lookup, rows in zip(lookups, results, strict=True):
        for key, *row in rows:
            found[lookup, key].append(row)
    return [found[each] for each in wanted]


@cache
def _together(lookups: tuple[Lookup, ...]) -> Select[*tuple[Any, ...]]:
    """One row, with an array of records for each query."""
    records = (
        query.with_only_columns(func.row(*query.selected_columns), maintain_column_froms=True)
        for query in (lookup.query for lookup in lookups)
    )
    return select(*(func.array(each.scalar_subquery()) for each in records))
