"""Sums up results: a player's own, against each friend and each bot, and a room's."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field, computed_field
from sqlalchemy import ColumnElement, Select, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players
from app.ledger.lookup import Key, up_to
from app.ledger.members import rosters_of
from app.ledger.participants import told_apart
from app.ledger.tables import friends, meetings, parts, results, room_members
from app.platform.database import Database
from app.platform.user_text import search_key
from app.rooms.tables import rooms
from engine.game import LEVELS, Level

# A player's rooms are those of this many of their latest matches.
_RECENT_MATCHES = 100


class Kind(BaseModel):
    game: str
    with_bots: bool


class Figures(BaseModel):
    matches: int
    wins: int = Field(description="A shared win counts.")
    points: int = Field(description="The sum of their own rounds in those matches.")
    doubles: int = Field(description="Double games won.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def average(self) -> float:
        return round(self.points / self.matches, 2)


class Standing(Figures, Kind):
    streak: int = Field(description="Wins in a row, up to the latest match.")
    best_streak: int


class Leads(BaseModel):
    """How often the caller's points were above, below or equal to another's."""

    ahead: int
    behind: int
    level: int = Field(description="The matches in which the points were equal.")


class Record(Leads, Kind):
    pass


class BotRecord(Leads):
    """Against the best bot of this level in each match."""

    game: str
    bot: Level


class Friend(BaseModel):
    id: str
    name: str | None
    met_at: datetime = Field(description="When their latest match together began.")
    records: list[Record]


class Place(Figures):
    id: str
    name: str | None
    colour: int
    face: int | None


class RoomTable(Kind):
    players: list[Place] = Field(description="By wins, then by average.")


class RecentRoom(BaseModel):
    code: str
    name: str | None
    match_id: str = Field(description="The caller's latest match there.")
    game: str
    started_at: datetime


def _name_of(player_id: Any) -> Any:
    return select(players.c.name).where(players.c.id == player_id).scalar_subquery().label("name")


def _spelled_out(player_id: str) -> ColumnElement[str]:
    """Given a parameter, Postgres plans for a player with few matches, and reads all of theirs."""
    return literal(player_id, literal_execute=True)


def _counted(lead: ColumnElement[int]) -> list[ColumnElement[int]]:
    signs = {"ahead": lead > 0, "behind": lead < 0, "level": lead == 0}
    return [func.count().filter(sign).label(name) for name, sign in signs.items()]


async def standings_of(database: Database, player_id: str) -> list[Standing]:
    kind = results.c["game", "with_bots"]
    mine = select(*kind, *results.c["result", "points", "doubles"]).filter_by(player_id=player_id)
    mine = mine.where(results.c.result.is_not(None)).order_by(*kind, results.c.ended_at)
    each = mine.subquery().c
    # One string in their order is far quicker than thousands of rows, or a window over them.
    told, sums = func.aggregate_strings(each.result, " "), map(func.sum, each["points", "doubles"])
    query: Select[*tuple[Any, ...]] = select(*each["with_bots", "game"], told, *sums)
    async with database.read() as connection:
        rows = await connection.execute(query.group_by(each.game, each.with_bots))
    found = []
    for with_bots, game, said, points, doubles in sorted(rows):
        runs = [run.count("won") for run in said.split("lost")]
        figures = {"matches": said.count(" ") + 1, "wins": sum(runs), "points": points}
        streaks = {"streak": runs[-1], "best_streak": max(runs), "doubles": doubles}
        found.append(Standing(game=game, with_bots=with_bots, **figures, **streaks))
    return found


async def bot_records(database: Database, player_id: str) -> list[BotRecord]:
    me, bots = results.alias(), results.alias()
    met = (
        select(me.c.game, bots.c.bot, (me.c.points - func.max(bots.c.points)).label("lead"))
        .join_from(me, bots, bots.c.match_id == me.c.match_id)
        .where(me.c.player_id == player_id, me.c.with_bots, me.c.result.is_not(None))
        .where(bots.c.bot.is_not(None), bots.c.result.is_not(None))
        .group_by(me.c.match_id, me.c.game, bots.c.bot, me.c.points)
        .subquery()
    )
    query = select(met.c.game, met.c.bot, *_counted(met.c.lead)).group_by(met.c.game, met.c.bot)
    async with database.read() as connection:
        found = [BotRecord(**row._asdict()) for row in await connection.execute(query)]
    return sorted(found, key=lambda record: (record.game, LEVELS.index(record.bot)))


async def friends_of(
    database: Database, player_id: str, after: Key | None, size: int
) -> tuple[list[Friend], Key | None]:
    """A page of the people whom a player has met, latest first, and the key after which is more."""
    met_at, friend_id = friends.c.met_at, friends.c.friend_id
    latest = (
        select(friend_id.label("id"), _name_of(friend_id), met_at)
        .where(friends.c.player_id == player_id, up_to(met_at, friend_id, after))
        .where(friend_id != (after.id if after else ""))
        .order_by(met_at.desc(), friend_id.desc())
        .limit(size + 1)
    )
    async with database.read() as connection:
        rows = (await connection.execute(latest)).all()
        labels = await _labels(connection, player_id, {row.name for row in rows} - {None})
        page = {
            row.id: Friend(id=row.id, name=labels.get(row.id), met_at=row.met_at, records=[])
            for row in rows[:size]
        }
        kind = meetings.c["friend_id", "game", "with_bots"]
        theirs = select(*kind, *_counted(meetings.c.lead)).filter_by(
            player_id=_spelled_out(player_id)
        )
        listed = (
            select(friend_id)
            .filter_by(player_id=_spelled_out(player_id))
            .where(friend_id.in_(page))
        )
        theirs = theirs.where(meetings.c.friend_id.in_(listed), meetings.c.lead.is_not(None))
        counted = await connection.execute(theirs.group_by(*kind))
        for row in sorted(counted, key=lambda row: (row.with_bots, row.game)):
            page[row.friend_id].records.append(Record(**row._asdict()))
    more = Key(rows[size - 1].met_at, rows[size - 1].id) if len(rows) > size else None
    return list(page.values()), more


async def _labels(
    connection: AsyncConnection, player_id: str, names: set[str]
) -> dict[str, str | None]:
    """Tells apart the friends who have these names, or ones like them, on whatever page.

    Those who signed up first come first, as they mostly do in a room.
    """
    keys = {search_key(name).replace(" ", "") for name in names}
    alike = select(friends.c.friend_id).filter_by(player_id=_spelled_out(player_id))
    alike = alike.where(friends.c.name_key.in_(keys))
    people = select(*players.c["id", "name"]).where(players.c.id.in_(alike))
    since = func.coalesce(players.c.named_at, players.c.created_at)
    found: dict[str, str] = dict(
        (await connection.execute(people.order_by(since, players.c.id))).all()
    )
    return dict(zip(found, told_apart(found.values()), strict=True))


async def room_tables(database: Database, room_id: int) -> list[RoomTable]:
    kind = results.c["line", "game", "with_bots"]
    members = select(room_members.c.player_id).filter_by(room_id=room_id)
    query = (
        select(*kind, func.count().label("matches"))
        .add_columns(func.count().filter(results.c.result == "won").label("wins"))
        .add_columns(*(func.sum(each).label(each.name) for each in results.c["points", "doubles"]))
        .where(results.c.line.in_(members), results.c.room_id == room_id)
        .where(results.c.result.is_not(None))
        .group_by(*kind)
    )
    async with database.read() as connection:
        rows = (await connection.execute(query)).all()
        roster = (await rosters_of(connection, [room_id]))[room_id]
    seniority = {player_id: number for number, player_id in enumerate(roster.people)}
    places = defaultdict(list)
    for row in sorted(rows, key=lambda row: seniority.get(row.line, 0)):
        places[row.with_bots, row.game].append(Place(**row._asdict() | roster.shown(row.line)))
    return [
        RoomTable(
            game=game,
            with_bots=with_bots,
            players=sorted(table, key=lambda place: (-place.wins, -place.average)),
        )
        for (with_bots, game), table in sorted(places.items())
    ]


async def recent_rooms(database: Database, player_id: str) -> list[RecentRoom]:
    mine = results.c
    room = [
        select(column).where(rooms.c.id == mine.room_id).scalar_subquery().label(column.name)
        for column in rooms.c["code", "name"]
    ]
    part = select(parts.c.id).filter_by(match_id=mine.match_id)
    part = part.order_by(parts.c.first_seq.desc()).limit(1)
    latest = (
        select(*room, part.scalar_subquery().label("match_id"), mine.game, mine.started_at)
        .where(mine.player_id == player_id)
        .order_by(mine.started_at.desc(), mine.match_id.desc())
        .limit(_RECENT_MATCHES)
    )
    found: dict[str, Any] = {}
    async with database.read() as connection:
        for row in await connection.execute(latest):
            found.setdefault(row.code, row)
    return [RecentRoom(**row._asdict()) for row in found.values()]
