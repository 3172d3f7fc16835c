"""Keeps puzzles, so that each is the same on every node and in every release."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import JSON, ColumnElement, Date, bindparam, exists, select, text

from app.platform.database import Database
from app.puzzles.tables import puzzle_results, puzzles
from engine.puzzles import Puzzle

# Two nodes may make the same date's puzzle. The first to store it has made it for both.
_ADD = text("""
    INSERT INTO puzzles (id, game, date, level, rules_version, rules, position, goal)
    VALUES (:id, :game, :date, :level, :rules_version, :rules, :position, :goal)
    ON CONFLICT DO NOTHING""").bindparams(
    bindparam("date", type_=Date),
    *(bindparam(name, type_=JSON) for name in ("rules", "position", "goal")),
)


class Kept(NamedTuple):
    id: str
    # None unless it is a daily one.
    date: date | None
    # None for a player's own mistake.
    level: int | None
    puzzle: Puzzle


async def keep(database: Database, kept: Kept) -> None:
    row = {"id": kept.id, "date": kept.date, "level": kept.level} | kept.puzzle._asdict()
    async with database.write() as connection:
        await connection.execute(_ADD, row)


async def by_id(database: Database, id: str) -> Kept | None:
    return await _first(database, puzzles.c.id == id)


async def by_date(database: Database, game: str, day: date) -> Kept | None:
    return await _first(database, puzzles.c.game == game, puzzles.c.date == day)


async def untried(database: Database, game: str, level: int, player_id: str | None) -> Kept | None:
    """Those that are not daily are shared, so only the keenest player waits for a new one."""
    tried = exists().where(
        puzzle_results.c.puzzle_id == puzzles.c.id, puzzle_results.c.player_id == player_id
    )
    of_level = puzzles.c.game == game, puzzles.c.level == level, puzzles.c.date.is_(None)
    return await _first(database, *of_level, ~tried)


async def _first(database: Database, *wanted: ColumnElement[bool]) -> Kept | None:
    query = select(*puzzles.c["id", "date", "level"], *puzzles.c[Puzzle._fields]).where(*wanted)
    async with database.read() as connection:
        row = (await connection.execute(query.order_by(puzzles.c.id).limit(1))).first()
    return None if row is None else Kept(row.id, row.date, row.level, Puzzle(*row[3:]))
