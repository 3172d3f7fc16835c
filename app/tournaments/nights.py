"""A room's next night: when it is, who is coming, and reminding its members."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players
from app.ledger.tables import room_members
from app.platform import limits
from app.platform.database import Database
from app.platform.errors import Refusal
from app.reminders.message import Reminder
from app.reminders.reminders import Reminders
from app.rooms.roommates import removed_from
from app.rooms.state.lobby import Lobby
from app.rooms.tables import rooms
from app.tournaments.tables import night_answers, nights

# A night is still the next one for this long after it has begun.
LENGTH = timedelta(hours=3)
NOTICE = timedelta(minutes=30)
_WEEK = timedelta(weeks=1)
_AT_ONCE = 10


class Schedule(NamedTuple):
    local_time: str
    time_zone: str
    weekly: bool

    @property
    def first(self) -> datetime:
        return datetime.fromisoformat(self.local_time).replace(tzinfo=ZoneInfo(self.time_zone))

    def after(self, moment: datetime) -> datetime | None:
        """The first night that begins later. Weeks are added on the host's clock, not in UTC."""
        passed = max(0, (moment - self.first) // _WEEK)
        weeks = range(passed, passed + 3) if self.weekly else [0]
        starts = ((self.first + each * _WEEK).astimezone(UTC) for each in weeks)
        return next((each for each in starts if each > moment), None)

    def next_night(self, now: datetime) -> datetime | None:
        return self.after(now - LENGTH)


async def schedules_of(connection: AsyncConnection, codes: Collection[str]) -> dict[str, Schedule]:
    """By room. A night that has been called off keeps its row, with no time."""
    query = select(rooms.c.code, *nights.c[Schedule._fields]).join_from(nights, rooms)
    rows = await connection.execute(query.where(rooms.c.code.in_(codes), nights.c.local_time != ""))
    return {code: Schedule(*rest) for code, *rest in rows}


async def next_nights(database: Database, codes: Collection[str]) -> dict[str, datetime]:
    """By room, each in its host's time zone."""
    async with database.read() as connection:
        schedules = await schedules_of(connection, codes)
    return {
        code: at.astimezone(ZoneInfo(each.time_zone))
        for code, each in schedules.items()
        if (at := each.next_night(database.now()))
    }


async def revision_of(database: Database, room_id: int) -> int:
    async with database.read() as connection:
        return await connection.scalar(select(nights.c.revision).filter_by(room_id=room_id)) or 0


async def set_schedule(database: Database, room_id: int, schedule: Schedule | None) -> None:
    at = schedule and schedule.after(database.now())
    row = (schedule or Schedule("", "", False))._asdict() | {"remind_at": at and at - NOTICE}
    async with database.write() as connection:
        if not await _change(connection, room_id, database.now(), **row):
            first = insert(nights).values(room_id=room_id, revision=1, changed_at=database.now())
            try:
                await connection.execute(first.values(row))
            except IntegrityError:
                raise Refusal.TOO_FAST() from None


async def who_is_coming(connection: AsyncConnection, room_id: int, at: datetime) -> list[str]:
    """An answer is for one night, so it lapses with that night or when the time is changed."""
    query = select(func.coalesce(players.c.merged_into, players.c.id)).distinct()
    query = query.join_from(night_answers, players, players.c.id == night_answers.c.player_id)
    theirs = query.where(night_answers.c.room_id == room_id, night_answers.c.night_at == at)
    return list(await connection.scalars(theirs))


async def answer(database: Database, room_id: int, player: str, at: datetime | None) -> None:
    """They are coming to the night at that time, or with None to none."""
    theirs = select(players.c.id).where(
        (players.c.id == player) | (players.c.merged_into == player)
    )
    async with database.write() as connection:
        await _change(connection, room_id, database.now())
        earlier = delete(night_answers).where(night_answers.c.player_id.in_(theirs))
        await connection.execute(earlier.filter_by(room_id=room_id))
        if at is not None:
            row = {"room_id": room_id, "player_id": player, "night_at": at}
            await connection.execute(insert(night_answers), row)


async def _change(connection: AsyncConnection, room_id: int, now: datetime, **row: object) -> bool:
    raised = update(nights).values(revision=nights.c.revision + 1, changed_at=now, **row)
    return bool((await connection.execute(raised.filter_by(room_id=room_id))).rowcount)


class NightReminders:
    """A node remembers only when the next one is due, so that a hosted database can sleep."""

    def __init__(self, database: Database, reminders: Reminders, longest_sleep: float) -> None:
        self._database = database
        self._reminders = reminders
        # For those set by a node that has gone.
        self._longest_sleep = timedelta(seconds=longest_sleep)
        self._look_at = database.now()

    def wake(self) -> None:
        self._look_at = self._database.now()

    async def send_due(self) -> None:
        if (now := self._database.now()) < self._look_at:
            return
        self._look_at = now + self._longest_sleep
        earliest = (
            select(nights, *rooms.c["code", "lobby", "closed_at"])
            .join_from(nights, rooms)
            .where(nights.c.remind_at.is_not(None))
            .order_by(nights.c.remind_at)
        )
        try:
            async with self._database.read() as connection:
                rows = (await connection.execute(earliest.limit(_AT_ONCE))).all()
            for row in rows:
                self._look_at = min(self._look_at, row.remind_at)
                if row.remind_at > now:
                    break
                schedule = Schedule(row.local_time, row.time_zone, row.weekly)
                left = (row.remind_at + NOTICE - now).total_seconds()
                is_ours = await self._take(row.room_id, row.remind_at, schedule)
                if is_ours and left > 0 and row.closed_at is None:
                    await self._send(row.room_id, row.code, Lobby.from_stored(row.lobby), left)
        except Exception:
            self.wake()
            raise

    async def _take(self, room_id: int, due: datetime, schedule: Schedule) -> bool:
        """Moves the reminder on to the following night. False if another node was quicker."""
        following = schedule.after(max(due + NOTICE, self._database.now()))
        taking = update(nights).filter_by(room_id=room_id, remind_at=due)
        async with self._database.write() as connection:
            taken = await connection.execute(
                taking.values(remind_at=following and following - NOTICE)
            )
        return bool(taken.rowcount)

    async def _send(self, room_id: int, code: str, lobby: Lobby, seconds: float) -> None:
        members = select(room_members.c.player_id).filter_by(room_id=room_id)
        members = members.order_by(room_members.c.seen_at.desc()).limit(limits.ENTRANTS)
        async with self._database.read() as connection:
            ids = list(await connection.scalars(members))
            removed = await removed_from(connection, {room_id: lobby})
        settings = lobby.settings
        reminder = Reminder("night", room_id, code, settings.name, settings.game, seconds)
        for player_id in ids:
            if (room_id, player_id) not in removed:
                self._reminders.send(player_id, reminder)
