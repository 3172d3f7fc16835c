"""What a live room writes. A `Change` is stored whole or not at all."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import TypeAlias

import orjson
from sqlalchemy import Executable, insert
from sqlalchemy.ext.asyncio import AsyncConnection

from app.rooms.tables import journal
from engine.types import Json


class Statement:
    """SQL that a `Change` can hold. Each feature defines its own.

    A commit runs statements in the order of their definition, so define a row's statement after
    those of the rows that it refers to. Each runs once for all the rooms in a commit, so it must
    always be given the same columns.
    """

    __slots__ = ("position", "sql")
    _positions = itertools.count()

    def __init__(self, sql: Executable) -> None:
        self.sql = sql
        self.position = next(self._positions)


Row: TypeAlias = tuple[Statement, Json]

ADD_MOVE = Statement(insert(journal))


class Change:
    __slots__ = ("epoch", "room_id", "rows")

    def __init__(self, room_id: int, epoch: int) -> None:
        self.room_id = room_id
        self.epoch = epoch
        self.rows: list[Row] = []

    def add(self, statement: Statement, /, **row: object) -> None:
        self.rows.append((statement, row))

    def add_move(
        self, seq: int, seat: int, move: Json, stand_in: bool, waiting: Collection[int] = ()
    ) -> None:
        """`waiting` are the seats that the match now waits for."""
        self.add(
            ADD_MOVE,
            room_id=self.room_id,
            seq=seq,
            seat=seat,
            move=orjson.dumps(move).decode(),
            stand_in=stand_in,
            waiting=as_bits(waiting),
        )


def as_bits(seats: Collection[int]) -> int:
    return sum(1 << each for each in seats)


def by_statement(rows: Iterable[Row]) -> list[tuple[Statement, list[Json]]]:
    """What one commit has to run, in order."""
    grouped: defaultdict[Statement, list[Json]] = defaultdict(list)
    for statement, row in rows:
        grouped[statement].append(row)
    return sorted(grouped.items(), key=lambda pair: pair[0].position)


async def run_rows(connection: AsyncConnection, rows: Iterable[Row]) -> None:
    for statement, values in by_statement(rows):
        await connection.execute(statement.sql, values)
