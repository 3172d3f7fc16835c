"""Reads the standings that aggregates.py keeps."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field, computed_field
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app import schema
from app.identity.tables import players
from app.ledger.lines import who
from app.ledger.lookup import Key, older
from app.ledger.members import personas_in
from app.ledger.personas import told_apart
from app.ledger.summary_tables import friends, records
from app.ledger.tables import match_players
from app.platform.database import Database
from app.platform.user_text import search_key
from app.rooms.tables import rooms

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


class Record(Kind):
    """How often the caller's total was above, below or equal to the friend's."""

    ahead: int
    behind: int
    level: int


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


async def standings_of(database: Database, player_id: str) -> list[Standing]:
    query = select(schema.standings).filter_by(player_id=player_id).order_by("with_bots", "game")
    async with database.read() as connection:
        return [Standing(**row._asdict()) for row in await connection.execute(query)]


async def friends_of(
    database: Database, player_id: str, after: Key | None, size: int
) -> tuple[list[Friend], Key | None]:
    """A page of the people whom a player has met, latest first, and the key after which is more."""
    met_at, friend_id = friends.c.met_at, friends.c.friend_id
    latest = (
        select(friend_id.label("id"), _name_of(friend_id), met_at)
        .where(friends.c.player_id == player_id, older(met_at, friend_id, after))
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
        theirs = select(records).filter_by(player_id=player_id).where(records.c.friend_id.in_(page))
        for row in await connection.execute(theirs.order_by("with_bots", "game")):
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
    alike = select(friends.c.friend_id).filter_by(player_id=player_id)
    alike = alike.where(friends.c.name_key.in_(keys))
    people = select(*players.c["id", "name"]).where(players.c.id.in_(alike))
    since = func.coalesce(players.c.named_at, players.c.created_at)
    found: dict[str, str] = dict(
        (await connection.execute(people.order_by(since, players.c.id))).all()
    )
    return dict(zip(found, told_apart(found.values()), strict=True))


async def room_tables(database: Database, room_id: int) -> list[RoomTable]:
    player_id = schema.room_standings.c.player_id
    joined = select(players.c.created_at).where(players.c.id == player_id).scalar_subquery()
    query = select(schema.room_standings).filter_by(room_id=room_id)
    async with database.read() as connection:
        rows = (await connection.execute(query.order_by(joined))).all()
        shown = (await personas_in(connection, [room_id]))[room_id]
    places = defaultdict(list)
    for row in rows:
        figures = row._asdict() | who(row.player_id, shown)
        places[row.with_bots, row.game].append(Place(**figures))
    return [
        RoomTable(
            game=game,
            with_bots=with_bots,
            players=sorted(table, key=lambda place: (-place.wins, -place.average)),
        )
        for (with_bots, game), table in sorted(places.items())
    ]


async def recent_rooms(database: Database, player_id: str) -> list[RecentRoom]:
    mine = match_players.c
    room = [
        select(column).where(rooms.c.id == mine.room_id).scalar_subquery().label(column.name)
        for column in rooms.c["code", "name"]
    ]
    latest = (
        select(*room, mine.match_id, mine.game, mine.started_at)
        .where(mine.player_id == player_id)
        .order_by(mine.started_at.desc(), mine.match_id.desc())
        .limit(_RECENT_MATCHES)
    )
    found: dict[str, Any] = {}
    async with database.read() as connection:
        for row in await connection.execute(latest):
            found.setdefault(row.code, row)
    return [RecentRoom(**row._asdict()) for row in found.values()]
