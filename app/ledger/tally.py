"""Reads a room's tally: points by person, over a sitting, a season or all time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Row, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.crediting import SITTING_GAP, WHOLE_SEASON
from app.ledger.lines import Line, Participant, Shown, line_of, lines_from, who
from app.ledger.members import personas_in
from app.ledger.tables import matches, round_scores
from app.ledger.tally_tables import tally_entries, tally_lines
from app.platform.clock import now
from app.platform.database import Database

Period: TypeAlias = Literal["sitting", "season", "all"]
# A step of a chart, then its game, line and points.
_Steps: TypeAlias = Sequence[Sequence[Any]]

# No more than this of a long history is read. The totals cover all of it.
_CHARTED_SITTINGS = 30
_CHARTED_SCORES = 200
_LISTED_ENTRIES = 50


class ChartedLine(Line):
    course: list[int] = Field(
        description="Their points before, and after each of, the latest rounds of a sitting or "
        "the latest sittings of a longer period. Adjustments count from the start."
    )


class GameTally(BaseModel):
    game: str
    players: list[ChartedLine] = Field(description="Most points first.")


class Entry(BaseModel):
    kind: Literal["season", "adjustment", "pass"]
    season: int
    entered_at: datetime
    entered_by: Participant
    player: Participant | None = Field(description="Who was adjusted, or was passed a line.")
    former: Participant | None = Field(description="Whose line was passed on.")
    game: str | None
    points: int | None
    note: str | None


class Tally(BaseModel):
    items: list[GameTally]
    period: Period
    season: int = Field(description="The number of the current season, from 1.")
    entries: list[Entry] = Field(description="The latest of this season, or for `all` of any.")


async def read_tally(database: Database, room_id: int, period: Period) -> Tally:
    async with database.read() as connection:
        season, sitting, scored_at = await _calendar(connection, room_id)
        first = 1 if period == "all" else season
        entries = await _latest_entries(connection, room_id, first)
        if period == "sitting":
            is_over = scored_at is None or now() - scored_at >= SITTING_GAP
            sitting += is_over
            sums = await _sums(connection, room_id, tally_lines.c.sitting == sitting)
            steps = await _latest_rounds(connection, room_id, sitting)
        else:
            seasons = tally_lines.c.season >= first
            whole = tally_lines.c.sitting == WHOLE_SEASON
            sums = await _sums(connection, room_id, whole, seasons)
            steps = await _latest_sittings(connection, room_id, sitting, seasons)
            if entries:
                sums += await _adjustments(connection, room_id, first)
        shown = (await personas_in(connection, [room_id]))[room_id]
    return Tally(
        items=[_chart(game, sums, steps, shown) for game in sorted({row[0] for row in sums})],
        period=period,
        season=season,
        entries=[entry_from(row, shown) for row in entries],
    )


def entry_from(row: Row[Any], shown: Shown) -> Entry:
    people = {"entered_by": row.entered_by, "player": row.player_id, "former": row.former_id}
    return Entry(**row._asdict() | {role: id and who(id, shown) for role, id in people.items()})


async def _calendar(connection: AsyncConnection, room_id: int) -> tuple[int, int, datetime | None]:
    """The season, the latest sitting, and when its last round ended."""
    season = select(func.max(tally_entries.c.season)).filter_by(room_id=room_id)
    latest = select(*round_scores.c["sitting", "ended_at"]).filter_by(room_id=room_id)
    latest = latest.order_by(round_scores.c.sitting.desc(), round_scores.c.ended_at.desc())
    sitting, scored_at = (await connection.execute(latest.limit(1))).first() or (0, None)
    return await connection.scalar(season) or 1, sitting, scored_at


async def _sums(
    connection: AsyncConnection, room_id: int, *period: ColumnElement[bool]
) -> list[Row[Any]]:
    sums = select(*tally_lines.c["game", "line", "points", "rounds"]).filter_by(room_id=room_id)
    return list(await connection.execute(sums.where(*period)))


async def _adjustments(connection: AsyncConnection, room_id: int, season: int) -> list[Row[Any]]:
    keys = tally_entries.c["game", "player_id"]
    sums = (
        select(*keys, func.sum(tally_entries.c.points), literal(0))
        .filter_by(room_id=room_id, kind="adjustment")
        .where(tally_entries.c.season >= season)
    )
    return list(await connection.execute(sums.group_by(*keys)))


async def _latest_entries(connection: AsyncConnection, room_id: int, season: int) -> list[Row[Any]]:
    entries = select(tally_entries).filter_by(room_id=room_id)
    entries = entries.where(tally_entries.c.season >= season)
    latest = entries.order_by(tally_entries.c.entered_at.desc()).limit(_LISTED_ENTRIES)
    return list(await connection.execute(latest))


async def _latest_rounds(connection: AsyncConnection, room_id: int, sitting: int) -> _Steps:
    game = select(matches.c.game).where(matches.c.id == round_scores.c.match_id).scalar_subquery()
    latest = (
        select(game.label("game"), *round_scores.c["last_seq", "player_id", "bot", "seat", "score"])
        .where(round_scores.c.room_id == room_id, round_scores.c.sitting == sitting)
        .order_by(round_scores.c.ended_at.desc())
        .limit(_CHARTED_SCORES)
    )
    rows = (await connection.execute(latest)).all()
    # The limit may have cut the earliest round in two.
    cut = rows[-1].last_seq if len(rows) == _CHARTED_SCORES else None
    return [
        (row.last_seq, row.game, line_of(row), row.score) for row in rows if row.last_seq != cut
    ]


async def _latest_sittings(
    connection: AsyncConnection, room_id: int, latest: int, seasons: ColumnElement[bool]
) -> _Steps:
    steps = select(*tally_lines.c["sitting", "game", "line", "points"]).filter_by(room_id=room_id)
    recent = tally_lines.c.sitting > max(WHOLE_SEASON, latest - _CHARTED_SITTINGS)
    return (await connection.execute(steps.where(recent, seasons))).all()


def _chart(game: str, sums: list[Row[Any]], steps: _Steps, shown: Shown) -> GameTally:
    gains: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for step, played, line, points in steps:
        if played == game:
            gains[step][line] += points
    players = []
    for line, figures in lines_from((row[1:] for row in sums if row[0] == game), shown).items():
        # Backwards, since what came before the chart is known only by its sum.
        course = [figures["points"]]
        for step in sorted(gains, reverse=True):
            course.append(course[-1] - gains[step][line])
        players.append(ChartedLine(**figures, course=course[::-1]))
    return GameTally(game=game, players=players)
