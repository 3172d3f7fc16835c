"""Every change to a tournament. Each is one transaction, which begins by locking its row."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import asdict, replace
from datetime import timedelta
from random import SystemRandom
from typing import Literal, TypeAlias

from sqlalchemy import delete, insert, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.platform import limits
from app.platform.codes import MATCH_ID_LENGTH, new_code
from app.platform.database import Database
from app.platform.errors import Refusal
from app.rooms.state.lobby import Fixture
from app.rooms.state.settings import Settings
from app.tournaments.planning import Seating, plan
from app.tournaments.reading import latest_of, read_tournament
from app.tournaments.table_rooms import end_tables, hand_pads_on, open_tables
from app.tournaments.tables import tournament_stages, tournament_tables, tournaments
from app.tournaments.tournament import Format, Table, Tournament

ActKind: TypeAlias = Literal[
    "ended_table", "moved", "withdrew", "real_cards", "phones", "organiser"
]
# Is told how many tables are about to be opened, and may refuse.
Charge: TypeAlias = Callable[[int], None]

_ACTS_KEPT = 100
_TRIES = 8


async def create(
    database: Database,
    room_id: int,
    organiser: str,
    format: Format,
    table_size: int,
    stage_count: int | None,
    real_cards: bool,
) -> str:
    """A room has one tournament at a time."""
    row = {"id": (made := new_code(MATCH_ID_LENGTH)), "room_id": room_id, "organiser": organiser}
    row |= {"format": format, "table_size": table_size, "stage_count": stage_count}
    row |= {"real_cards": real_cards, "number": 1, "revision": 1}
    now = database.now()
    async with database.write() as connection:
        if last_id := await latest_of(connection, room_id):
            await _lock(connection, last_id)
            last = await read_tournament(connection, last_id)
            if last.status != "finished":
                raise Refusal.TOURNAMENT_UNDER_WAY()
            summed = {"champions": last.champions, "ended_at": now, "plan": []}
            await connection.execute(update(tournaments).filter_by(id=last_id).values(summed))
            row["number"] = last.number + 1
        new = insert(tournaments).values(entrants=[], plan=[], acts=[])
        try:
            await connection.execute(new.values(**row, created_at=now, changed_at=now))
        except IntegrityError:
            raise Refusal.TOURNAMENT_UNDER_WAY() from None
    return made


class Organising:
    """What one person does to one tournament."""

    def __init__(
        self, database: Database, tournament_id: str, by: str, wait: float, charge: Charge
    ) -> None:
        """`wait` is the seconds for which a table waits for its players."""
        self._database = database
        self._id = tournament_id
        self._by = by
        self._wait = timedelta(seconds=wait)
        self._charge = charge

    async def enter(self) -> None:
        async with self._changing() as (_, tournament):
            if self._by in tournament.entrants:
                return
            if tournament.format == "knockout" and tournament.stages:
                last = tournament.stages[-1]
                if self._by not in last.sitting_out and last.table_of(self._by) is None:
                    raise Refusal.KNOCKOUT_BEGUN()
            _add_entrant(tournament, self._by)

    async def withdraw(self, player: str) -> None:
        """From the stages to come. At a table in play, their stand-in plays on."""
        async with self._changing(as_organiser=player != self._by) as (_, tournament):
            if player in tournament.entrants:
                tournament.entrants.remove(player)
                if player != self._by:
                    self._note(tournament, "withdrew", player=player)

    async def seat_stage(
        self, number: int, settings: Settings, spend: Callable[[float], None]
    ) -> list[str]:
        """Gives those whom it has seated. `settings` are the room's, which stage 1 takes.

        `spend` is told the seconds of CPU that planning takes, even if the stage is then refused.
        """
        for _ in range(_TRIES):
            async with self._database.read() as connection:
                seen = await read_tournament(connection, self._id)
            self._require_organiser(seen)
            if number <= len(seen.stages):
                return []
            chosen = Settings(**seen.settings) if seen.settings else _for_tables(settings)
            # No lock is held meanwhile, so the plan is used only if nothing has changed.
            (seating, *later), seconds = await asyncio.to_thread(_timed_plan, seen, number, chosen)
            spend(seconds)
            async with self._changing() as (connection, tournament):
                if (len(tournament.stages), tournament.contenders) != (number - 1, seen.contenders):
                    continue
                self._require_organiser(tournament)
                tournament.settings, tournament.plan = asdict(chosen), later
                # So that a round struck off a pad can't reopen a stage that has been left.
                closing = update(tournament_tables).values(is_ended=True)
                await connection.execute(closing.filter_by(tournament_id=self._id, real_cards=True))
                stage = {"tournament_id": self._id, "stage": number}
                rest = {"sitting_out": seating.sitting_out, "seated_at": self._database.now()}
                await connection.execute(insert(tournament_stages), stage | rest)
                line_ups = dict(enumerate(seating.tables, 1))
                await self._open(connection, tournament, number, line_ups, tournament.real_cards)
                return [player for table in seating.tables for player in table]
        raise Refusal.TOO_FAST()

    async def end_table(self, stage: int, number: int) -> None:
        async with self._changing(as_organiser=True) as (connection, tournament):
            if not (table := _table(tournament, stage, number)).done:
                await self._end(connection, [table])
                self._note(tournament, "ended_table", table=number)

    async def choose_cards(self, stage: int, number: int, real_cards: bool) -> None:
        async with self._changing(as_organiser=True) as (connection, tournament):
            if (table := _table(tournament, stage, number)).real_cards != real_cards:
                table.real_cards = real_cards
                await self._seat_again(connection, tournament, [table])
                self._note(tournament, "real_cards" if real_cards else "phones", table=number)

    async def move(self, player: str, stage: int, number: int, swap_with: str | None) -> None:
        """A member who has not entered is entered. Someone who is left alone sits out."""
        async with self._changing(as_organiser=True) as (connection, tournament):
            target, current = _table(tournament, stage, number), tournament.stages[-1]
            if player in target.players:
                return
            source, sizes = current.table_of(player), _settings_of(tournament).table_sizes
            if swap_with is not None and swap_with not in target.players:
                raise Refusal.BAD_REQUEST(field="swap_with")
            if swap_with is None and len(target.players) >= sizes[-1]:
                raise Refusal.TOO_MANY_PLAYERS(most=sizes[-1])
            _add_entrant(tournament, player)
            left = source.players if source else current.sitting_out
            left[:] = [each for each in (*left, swap_with) if each and each != player]
            target.players = [each for each in (*target.players, player) if each != swap_with]
            if source and len(source.players) < sizes[0]:
                current.sitting_out += source.players
                source.players = []
            await self._seat_again(connection, tournament, [target, *filter(None, [source])])
            resting = update(tournament_stages).values(sitting_out=current.sitting_out)
            await connection.execute(resting.filter_by(tournament_id=self._id, stage=stage))
            tournament.plan = []
            self._note(tournament, "moved", table=number, player=player)
            if source and swap_with:
                self._note(tournament, "moved", table=source.number, player=swap_with)

    async def hand_on(self, heir: str, *, is_owner: bool) -> None:
        """The room's owner may too, so that no tournament is stuck without its organiser."""
        async with self._changing(as_organiser=not is_owner) as (connection, tournament):
            if heir != tournament.organiser:
                tournament.organiser = heir
                tables = (table for stage in tournament.stages for table in stage.tables)
                pads = [table.room_id for table in tables if table.real_cards]
                await hand_pads_on(connection, pads, heir, self._database.now())
                self._note(tournament, "organiser", player=heir)

    async def end(self) -> None:
        async with self._changing(as_organiser=True) as (connection, tournament):
            for stage in tournament.stages[-1:]:
                await self._end(connection, [each for each in stage.tables if not each.done])
            tournament.ended_at = self._database.now()

    @asynccontextmanager
    async def _changing(
        self, *, as_organiser: bool = False
    ) -> AsyncIterator[tuple[AsyncConnection, Tournament]]:
        """Stores the tournament's own fields as the block leaves them."""
        async with self._database.write() as connection:
            await _lock(connection, self._id)
            now = self._database.now()
            tournament = await read_tournament(connection, self._id)
            if as_organiser:
                self._require_organiser(tournament)
            if tournament.status == "finished":
                raise Refusal.TOURNAMENT_OVER()
            yield connection, tournament
            fields = ("organiser", "entrants", "settings", "plan", "acts", "ended_at")
            values = {name: getattr(tournament, name) for name in fields} | {"changed_at": now}
            await connection.execute(update(tournaments).filter_by(id=self._id).values(values))

    def _require_organiser(self, tournament: Tournament) -> None:
        if tournament.organiser != self._by:
            raise Refusal.NOT_ORGANISER()

    def _note(
        self, tournament: Tournament, kind: ActKind, table: int | None = None, player: str = ""
    ) -> None:
        act = {"kind": kind, "by": self._by, "player": player or None, "table": table}
        when = {"stage": len(tournament.stages), "at": self._database.now().isoformat()}
        tournament.acts = [*tournament.acts, act | when][-_ACTS_KEPT:]

    async def _open(
        self,
        connection: AsyncConnection,
        tournament: Tournament,
        stage: int,
        line_ups: dict[int, list[str]],
        real_cards: bool,
    ) -> None:
        self._charge(len(line_ups))
        now = self._database.now()
        fixture = Fixture(
            room_id=tournament.room_id,
            room_code=tournament.room_code,
            starts_by=now + self._wait,
            passes_until=now,
            settles_ties=tournament.format == "knockout",
            real_cards=real_cards,
        )
        settings, players = _settings_of(tournament), [*line_ups.values()]
        ids = await open_tables(connection, settings, fixture, players, now, tournament.organiser)
        same = {"tournament_id": self._id, "stage": stage, "real_cards": real_cards}
        rows = [
            same | {"number": number, "room_id": room_id, "players": line_ups[number]}
            for number, room_id in zip(line_ups, ids, strict=True)
        ]
        await connection.execute(insert(tournament_tables).values(is_ended=False), rows)

    async def _end(self, connection: AsyncConnection, tables: Sequence[Table]) -> None:
        ids = [table.room_id for table in tables]
        await end_tables(connection, ids, self._database.now())
        theirs = update(tournament_tables).where(tournament_tables.c.room_id.in_(ids))
        await connection.execute(theirs.values(is_ended=True))

    async def _seat_again(
        self, connection: AsyncConnection, tournament: Tournament, tables: Sequence[Table]
    ) -> None:
        """In new rooms, so with a new deal. A round that has been scored is never thrown away."""
        ids, stage = [table.room_id for table in tables], len(tournament.stages)
        await self._end(connection, tables)
        # Only now are their rooms locked, so that no round can be on its way.
        ended = (await read_tournament(connection, self._id)).stages[-1].tables
        if any(table.rounds for table in ended if table.room_id in ids):
            raise Refusal.TABLE_HAS_SCORED()
        listed = tournament_tables.c.room_id.in_(ids)
        await connection.execute(delete(tournament_tables).where(listed))
        for table in tables:
            if table.players:
                line_up = {table.number: table.players}
                await self._open(connection, tournament, stage, line_up, table.real_cards)


async def _lock(connection: AsyncConnection, tournament_id: str) -> None:
    raised = update(tournaments).values(revision=tournaments.c.revision + 1)
    await connection.execute(raised.filter_by(id=tournament_id))


def _add_entrant(tournament: Tournament, player: str) -> None:
    if player not in tournament.entrants:
        if len(tournament.entrants) >= limits.ENTRANTS:
            raise Refusal.TOURNAMENT_FULL(most=limits.ENTRANTS)
        tournament.entrants.append(player)


def _table(tournament: Tournament, stage: int, number: int) -> Table:
    """Of the latest stage. A request names its stage, so that a late one changes no later table."""
    tables = tournament.stages[-1].tables if 0 < stage == len(tournament.stages) else []
    if (table := next((each for each in tables if each.number == number), None)) is None:
        raise Refusal.NO_SUCH_TABLE()
    return table


def _settings_of(tournament: Tournament) -> Settings:
    assert tournament.settings is not None
    return Settings(**tournament.settings).checked()


def _for_tables(settings: Settings) -> Settings:
    return replace(settings, open_table=False, lowest_gives_way=False, previous=None)


def _timed_plan(
    tournament: Tournament, number: int, settings: Settings
) -> tuple[list[Seating], float]:
    began = time.thread_time()
    return _plan_from(tournament, number, settings), time.thread_time() - began


def _plan_from(tournament: Tournament, number: int, settings: Settings) -> list[Seating]:
    """The seatings of stage `number` and of any that are known to follow it."""
    people, allowed = tournament.contenders, settings.checked().table_sizes
    if tournament.status == "finished":
        raise Refusal.TOURNAMENT_OVER()
    if number > len(tournament.stages) + 1 or not all(each.done for each in tournament.stages):
        raise Refusal.STAGE_NOT_OVER()
    if len(people) < allowed[0]:
        raise Refusal.TOO_FEW_PLAYERS(least=allowed[0])
    if tournament.plan:
        tables, sitting_out = tournament.plan[0]
        if {*sitting_out}.union(*tables) == {*people}:
            return tournament.plan
    sizes = range(allowed[0], max(allowed[0], min(tournament.table_size, allowed[-1])) + 1)
    left = (tournament.stage_count or number) - number + 1
    # By lot, so that nobody chooses their table by when they enter.
    drawn = SystemRandom().sample(people, len(people))
    past = [stage.seating for stage in tournament.stages]
    return plan(drawn, sizes, left, past)
