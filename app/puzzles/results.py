"""How each player did at each puzzle."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal, TypeAlias

from pydantic import BaseModel, Field
from sqlalchemy import Select, delete, exists, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players
from app.ledger.participants import told_apart
from app.platform import limits
from app.platform.database import Database
from app.puzzles import calendar
from app.puzzles.store import Kept
from app.puzzles.tables import puzzle_results as results
from app.puzzles.tables import puzzles
from engine.puzzles import LEVELS

Outcome: TypeAlias = Literal["failed", "solved", "shown"]


class Solver(BaseModel):
    name: str
    outcome: Outcome
    tries: int


class PuzzleResult(BaseModel):
    outcome: Outcome | None = Field(description="Null until a try has ended. `shown` gave up.")
    tries: int
    streak: int = Field(description="This game's daily puzzles in a row, each solved on its date.")
    friends: list[Solver] = Field(description="The people of the caller's rooms, after a try.")


async def record(
    connection: AsyncConnection,
    player_id: str,
    puzzle_id: str,
    outcome: Outcome,
    digest: str,
    at: datetime,
) -> None:
    """The player must be locked. Nothing counts once the solution has been found or shown."""
    key = {"player_id": player_id, "puzzle_id": puzzle_id}
    latest, tries = (
        {"outcome": outcome, "last_try": digest, "tried_at": at},
        int(outcome != "shown"),
    )
    before = (await connection.execute(select(results).filter_by(**key))).first()
    if before is None:
        await connection.execute(insert(results), key | latest | {"tries": tries})
    elif before.outcome == "failed" and before.last_try != digest:
        again = update(results).filter_by(**key).values(tries=before.tries + tries, **latest)
        await connection.execute(again)


async def own_result(database: Database, player_id: str, kept: Kept) -> PuzzleResult:
    own = select(results).filter_by(player_id=player_id, puzzle_id=kept.id)
    dailies = (
        select(puzzles.c.date, results.c.tried_at)
        .join_from(results, puzzles)
        .where(results.c.player_id == player_id, results.c.outcome == "solved")
        .where(puzzles.c.game == kept.puzzle.game, puzzles.c.date.is_not(None))
    )
    async with database.read() as connection:
        row = (await connection.execute(own)).first()
        streak = calendar.streak((await connection.execute(dailies)).tuples(), database.now())
    outcome, tries = (row.outcome, row.tries) if row else (None, 0)
    return PuzzleResult(outcome=outcome, tries=tries, streak=streak, friends=[])


async def solvers_among(
    connection: AsyncConnection, people: Select[tuple[str]], puzzle_id: str
) -> list[Solver]:
    query = (
        select(players.c.name, results.c.outcome, results.c.tries)
        .join_from(results, players)
        .where(results.c.puzzle_id == puzzle_id, results.c.player_id.in_(people))
        .where(players.c.name.is_not(None), players.c.banned_at.is_(None))
        .order_by(results.c.outcome != "solved", results.c.tries, results.c.tried_at)
    )
    rows = (await connection.execute(query.limit(limits.FRIENDS_PER_PAGE))).all()
    names = told_apart(row.name for row in rows)
    return [
        Solver(name=name, outcome=row.outcome, tries=row.tries)
        for name, row in zip(names, rows, strict=True)
    ]


async def next_level(database: Database, player_id: str, game: str) -> int:
    """One up from the last that was not daily, if its first try solved it. Otherwise one down."""
    query = (
        select(puzzles.c.level, results.c.outcome, results.c.tries)
        .join_from(results, puzzles)
        .where(results.c.player_id == player_id, puzzles.c.game == game)
        .where(puzzles.c.date.is_(None), puzzles.c.level.is_not(None))
        .order_by(results.c.tried_at.desc())
    )
    async with database.read() as connection:
        last = (await connection.execute(query.limit(1))).first()
    if last is None:
        return LEVELS[0]
    step = 1 if (last.outcome, last.tries) == ("solved", 1) else -1
    return int(min(max(last.level + step, LEVELS[0]), LEVELS[-1]))


async def tried_among(database: Database, player_id: str, ids: Collection[str]) -> set[str]:
    query = select(results.c.puzzle_id).filter_by(player_id=player_id)
    async with database.read() as connection:
        return set(await connection.scalars(query.where(results.c.puzzle_id.in_(ids))))


async def pass_results_on(connection: AsyncConnection, former: str, heir: str) -> None:
    """Where both have tried a puzzle, the earlier solution stands, so no streak is broken."""
    other = results.alias()
    same = other.c.puzzle_id == results.c.puzzle_id
    is_beaten = or_(results.c.outcome != "solved", results.c.tried_at > other.c.tried_at)
    beaten = exists().where(
        same, other.c.player_id == former, other.c.outcome == "solved", is_beaten
    )
    await connection.execute(delete(results).filter_by(player_id=heir).where(beaten))
    doubled = exists().where(same, other.c.player_id == heir)
    await connection.execute(delete(results).filter_by(player_id=former).where(doubled))
    await connection.execute(update(results).filter_by(player_id=former).values(player_id=heir))
