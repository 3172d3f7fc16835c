"""Writes SQLAlchemy statements out as plain SQL, so that several can travel in one round trip.

asyncpg sends one prepared statement at a time. Postgres's simple protocol takes many at once, runs
them as one transaction and works through any pooler, but has no parameters.

Planning a statement costs more than running it, so a session that lasts prepares each one once.
"""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache
from typing import Any, TypeAlias

import orjson
from sqlalchemy import Executable
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg
from sqlalchemy.sql.compiler import SQLCompiler

Call: TypeAlias = tuple[Executable, Mapping[str, Any]]

_DIALECT = PGDialect_asyncpg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
_PARAMETER = re.compile(r"\$(\d+)")


def quoted(value: object) -> str:
    r"""A literal with no type of its own, which Postgres reads as it would read a parameter.

    An E string means the same under every server setting, and only ' and \ are special in it.

    >>> print(quoted("O'Neill \\ $1"), quoted(-3), quoted(None), quoted(b"\x01"))
    E'O''Neill \\ $1' '-3' NULL E'\\x01'
    """
    match value:
        case None:
            return "NULL"
        case int() | float() | datetime():
            return f"'{value}'"
        case str():
            text = value
        case bytes():
            text = rf"\x{value.hex()}"
        case dict() | list():
            text = orjson.dumps(value).decode()
        case _:
            raise TypeError(f"A {type(value).__name__} can't be written as SQL.")
    if "\0" in text:
        raise ValueError("Postgres takes no NUL.")
    return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'"


def written_out(calls: Iterable[Call], prepared: dict[str, str] | None) -> str:
    """`prepared` has the session's names for its statements, and gains those that this script
    prepares. With None it prepares nothing.
    """
    parts = []
    for statement, row in calls:
        compiled, template = _compiled(statement, tuple(row))
        values = compiled.construct_params(row, escape_names=False)
        literals = [quoted(values[name]) for name in compiled.positiontup or ()]
        if prepared is None:
            parts.append(template.format(*literals))
            continue
        if (name := prepared.get(compiled.string)) is None:
            name = prepared[compiled.string] = f"kaadi_{len(prepared)}"
            parts.append(f"PREPARE {name} AS {compiled.string}")
        parts.append(f"EXECUTE {name}({', '.join(literals)})")
    return ";\n".join(parts)


@cache
def _compiled(statement: Any, keys: tuple[str, ...]) -> tuple[SQLCompiler, str]:
    """The statement, and its SQL with a field of `str.format` for each parameter."""
    compiled: SQLCompiler = statement.compile(dialect=_DIALECT, column_keys=list(keys))
    assert not compiled.prefetch, "A default that is computed in Python would be left out."
    assert not compiled.post_compile_params, "A list for IN would change the SQL for each row."
    sql = compiled.string.replace("{", "{{").replace("}", "}}")
    return compiled, _PARAMETER.sub(lambda number: f"{{{int(number[1]) - 1}}}", sql)
