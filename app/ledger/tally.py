"""Reads a room's tally: points by person, over a sitting, a season or all time."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from datetime import datetime
from itertools import chain
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, Field
from sqlalchemy import Row, Select, case, func, literal, select, tuple_, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.entries import WITH_ROUNDS
from app.ledger.members import heirs_of, rosters_of
from app.ledger.participants import Participant, Shown, person
from app.ledger.reading import SCORED
from app.ledger.tables import matches, rounds, scores, sitting_sums, tally_entries
from app.ledger.writing import SITTING_GAP
from app.platform.database import Database

Period: TypeAlias = Literal["sitting", "season", "all"]
# Gives the fields of a `Participant`, under the id that they have now.
Show: TypeAlias = Callable[[str], Shown]
Query: TypeAlias = Select[*tuple[Any, ...]]
Record: TypeAlias = Row[*tuple[Any, ...]]

# What comes before these is charted as one sum.
_CHARTED_SITTINGS, _CHARTED_ROUNDS = 30, 50
_LISTED_ENTRIES = 50
# Few enough that the rooms never wait long for the event loop.
_ROUNDS_AT_ONCE = 100
_COUNTED = SCORED.join(matches, (matches.c.id == rounds.c.match_id) & ~matches.c.practice)
_ROLES = {
    "entered_by": "entered_by",
    "struck_by": "struck_by",
    "player": "player_id",
    "former": "former_id",
}


class ChartedLine(Participant):
    points: int
    rounds: int
    course: list[int] = Field(
        description="Their points before, and after each of, the latest rounds of a sitting or "
        "the latest sittings of a longer period. Adjustments count from the start."
    )


class GameTally(BaseModel):
    game: str
    players: list[ChartedLine] = Field(description="Most points first.")


class EnteredScore(Participant):
    points: int
    penalty: int = Field(description="Already taken off the points.")


class Entry(BaseModel):
    id: str
    kind: Literal["season", "adjustment", "pass", "round"]
    season: int
    entered_at: datetime
    entered_by: Participant
    player: Participant | None = Field(description="Who was adjusted, or was passed a line.")
    former: Participant | None = Field(description="Whose line was passed on.")
    game: str | None
    points: int | None
    note: str | None
    struck: bool = Field(description="It was struck out, and counts for nothing.")
    struck_by: Participant | None
    match_id: str | None = Field(description="That of a round, which was played with real cards.")
    place: int | None = Field(description="A round's in its match, which its corrections share.")
    double: bool | None
    scores: list[EnteredScore] = Field(description="A round's, in order of play from the dealer.")


class Tally(BaseModel):
    items: list[GameTally]
    period: Period
    season: int = Field(description="The number of the current season, from 1.")
    entries: list[Entry] = Field(description="The latest of this season, or for `all` of any.")


async def read_tally(database: Database, room_id: int, period: Period) -> Tally:
    async with database.read() as connection:
        season, sitting, scored_at = await _calendar(connection, room_id)
        first = 1 if period == "all" else season
        entered = _entries(room_id).where(tally_entries.c.season >= first)
        entries = await _read_entries(connection, room_id, entered.limit(_LISTED_ENTRIES))
        if period == "sitting":
            is_over = scored_at is None or database.now() - scored_at >= SITTING_GAP
            query, charted = _by_round(room_id, sitting + is_over), _CHARTED_ROUNDS
        else:
            query, charted = _by_sitting(room_id, first, sitting), _CHARTED_SITTINGS
        gains = (await connection.execute(query)).all()
        show = await _showing(connection, room_id, gains, [])
    games = sorted({row.game for row in gains})
    return Tally(
        items=[_chart(game, [r for r in gains if r.game == game], charted, show) for game in games],
        period=period,
        season=season,
        entries=entries,
    )


async def entries_in(database: Database, room_id: int) -> list[Entry]:
    """All but the rounds that count, which `scores_in` gives."""
    entries = tally_entries.c
    wanted = _entries(room_id).where((entries.kind != "round") | entries.struck_by.is_not(None))
    async with database.read() as connection:
        return await _read_entries(connection, room_id, wanted)


async def entries_of(connection: AsyncConnection, room_id: int, match_id: str) -> list[Entry]:
    """The rounds of a match with real cards, in order. A correction follows what it corrects."""
    wanted = _entries(room_id).where(rounds.c.match_id == match_id).order_by(None)
    return await _read_entries(connection, room_id, wanted.order_by(*rounds.c["last_seq", "round"]))


async def scores_in(database: Database, room_id: int) -> AsyncIterator[tuple[Record, Show]]:
    """Each score that the tally counts, newest first, and how to show the people that it names."""
    key = rounds.c["sitting", "ended_at", "match_id", "round"]
    newest = [each.desc() for each in key]
    page = latest = select(*key).filter_by(room_id=room_id).order_by(*newest).limit(_ROUNDS_AT_ONCE)
    entry = (tally_entries.c.room_id == room_id) & WITH_ROUNDS.onclause
    every = select(rounds, *matches.c["game", "real_cards"], *scores.c["participant", "points"])
    every = every.add_columns(tally_entries.c.entered_by)
    every = every.select_from(_COUNTED.outerjoin(tally_entries, entry))
    while True:
        async with database.read() as connection:
            if not (keys := (await connection.execute(page)).all()):
                return
            these = every.where(rounds.c.room_id == room_id, tuple_(*key) <= tuple(keys[0]))
            these = these.where(tuple_(*key) >= tuple(keys[-1])).order_by(*newest, scores.c.seat)
            rows = (await connection.execute(these)).all()
            show = await _showing(connection, room_id, rows, [row.entered_by for row in rows])
        for row in rows:
            yield row, show
        page = latest.where(tuple_(*key) < tuple(keys[-1]))


async def _calendar(connection: AsyncConnection, room_id: int) -> tuple[int, int, datetime | None]:
    """The season, the latest sitting, and when its last round ended."""
    season = select(func.max(tally_entries.c.season)).filter_by(room_id=room_id)
    latest = select(*rounds.c["sitting", "ended_at"]).filter_by(room_id=room_id)
    latest = latest.order_by(rounds.c.sitting.desc(), rounds.c.ended_at.desc())
    sitting, scored_at = (await connection.execute(latest.limit(1))).first() or (0, None)
    return await connection.scalar(season) or 1, sitting, scored_at


def _entries(room_id: int) -> Query:
    entries = tally_entries.c
    latest = select(tally_entries, *rounds.c["is_double", "last_seq"]).select_from(WITH_ROUNDS)
    latest = latest.where(entries.room_id == room_id)
    return latest.order_by(entries.entered_at.desc(), entries.kind, entries.round.desc())


async def _read_entries(connection: AsyncConnection, room_id: int, wanted: Query) -> list[Entry]:
    if not (rows := (await connection.execute(wanted)).all()):
        return []
    scored = defaultdict(list)
    if any(row.match_id for row in rows):
        these = wanted.subquery()
        theirs = select(scores).join_from(
            these,
            scores,
            (scores.c.match_id == these.c.match_id) & (scores.c.round == these.c.round),
        )
        for score in await connection.execute(theirs.order_by(scores.c.seat)):
            scored[score.match_id, score.round].append(score)
    people = [getattr(row, column) for row in rows for column in _ROLES.values()]
    show = await _showing(connection, room_id, [*chain(*scored.values())], people)
    return [_entry(row, scored[row.match_id, row.round], show) for row in rows]


def _by_round(room_id: int, sitting: int) -> Query:
    """Rows of (step, game, participant, points, rounds), as are those of `_by_sitting`."""
    step = func.dense_rank().over(order_by=rounds.c["ended_at", "last_seq"]).label("step")
    return (
        select(step, matches.c.game, *scores.c["participant", "points"], literal(1).label("rounds"))
        .select_from(_COUNTED)
        .where(rounds.c.room_id == room_id, rounds.c.sitting == sitting)
    )


def _by_sitting(room_id: int, season: int, latest: int) -> Query:
    """Step 0 has the adjustments, and the sittings that are too old for the chart."""
    sums, entries = sitting_sums.c, tally_entries.c
    summed_to = select(func.coalesce(func.max(sums.sitting), 0)).filter_by(room_id=room_id)
    gains = union_all(
        select(*sums["sitting", "game", "participant", "points", "rounds"])
        .filter_by(room_id=room_id)
        .where(sums.season >= season),
        select(rounds.c.sitting, matches.c.game, *scores.c["participant", "points"], literal(1))
        .select_from(_COUNTED)
        .where(rounds.c.room_id == room_id, rounds.c.season >= season)
        .where(rounds.c.sitting.between(summed_to.scalar_subquery() + 1, latest)),
        select(literal(0), *entries["game", "player_id", "points"], literal(0))
        .where(entries.room_id == room_id, entries.kind == "adjustment")
        .where(entries.season >= season, entries.struck_by.is_(None)),
    ).subquery()
    step = case((gains.c.sitting > latest - _CHARTED_SITTINGS, gains.c.sitting), else_=0)
    keys = step.label("step"), gains.c.game, gains.c.participant
    figures = (func.sum(each).label(each.name) for each in gains.c["points", "rounds"])
    return select(*keys, *figures).group_by(*keys)


async def _showing(
    connection: AsyncConnection,
    room_id: int,
    gains: Sequence[Record],
    others: Sequence[str | None],
) -> Show:
    ids = {row.participant for row in gains} | {*filter(None, others)}
    roster = (await rosters_of(connection, [room_id]))[room_id]
    strangers = {each for each in ids if person(each)} - roster.people.keys()
    heirs = await heirs_of(connection, strangers) if strangers else {}
    return lambda participant: roster.shown(heirs.get(participant, participant))


def _entry(row: Record, scored: Sequence[Record], show: Show) -> Entry:
    people = {role: getattr(row, column) for role, column in _ROLES.items()}
    return Entry(
        **row._asdict() | {role: id and show(id) for role, id in people.items()},
        id=row.key,
        struck=row.struck_by is not None,
        place=row.last_seq,
        double=row.is_double,
        scores=[{**show(s.participant), "points": s.points, "penalty": s.penalty} for s in scored],
    )


def _chart(game: str, gains: list[Record], most: int, show: Show) -> GameTally:
    shown = {each: show(each) for each in {row.participant for row in gains}}
    points: defaultdict[str, Counter[int]] = defaultdict(Counter)
    played: Counter[str] = Counter()
    for step, _, participant, gained, count in gains:
        line = shown[participant]["id"] or participant
        points[line][step] += gained
        played[line] += count
    steps, players = sorted({row.step for row in gains} - {0})[-most:], []
    for line, by_step in sorted(points.items(), key=lambda each: (-each[1].total(), each[0])):
        # Backwards, since what came before the chart is known only by its sum.
        course = [by_step.total()]
        for step in reversed(steps):
            course.append(course[-1] - by_step[step])
        figures = {"points": course[0], "rounds": played[line], "course": course[::-1]}
        players.append(ChartedLine(**show(line), **figures))
    return GameTally(game=game, players=players)
