"""The rooms that a player has been in, read from the database alone so that any node can."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from app.identity.tables import players
from app.ledger.members import rosters_of
from app.ledger.participants import Roster
from app.ledger.tables import matches, parts, room_members, scores
from app.platform.database import Database
from app.rooms.store.presence import is_connected
from app.rooms.store.rooms import IN_PLAY
from app.rooms.tables import journal, rooms
from engine.types import Json


class Membership(NamedTuple):
    code: str
    lobby: Json
    active_at: datetime
    # The seats that its match waits for, a bit for each. None unless one is being played.
    waiting: int | None
    missed_result: bool
    roster: Roster
    present: list[str]
    my_ids: list[str]


async def ids_of_member(database: Database, room_id: int, player_id: str) -> list[str]:
    """With those merged into theirs, which a lobby keeps until it loads. A stranger has none."""
    is_member = select(room_members).filter_by(room_id=room_id, player_id=player_id).exists()
    theirs = (players.c.id == player_id) | (players.c.merged_into == player_id)
    async with database.read() as connection:
        return list(await connection.scalars(select(players.c.id).where(theirs, is_member)))


def _missed_result(now: datetime) -> ColumnElement[bool]:
    """Of a room and a member: its last match, which they scored in, ended since they were there."""
    ended = select(matches.c.id).join(scores, scores.c.match_id == matches.c.id)
    ended = ended.where(
        matches.c.id == rooms.c.match_id,
        matches.c.ended_at > room_members.c.seen_at,
        scores.c.participant == room_members.c.player_id,
    )
    return ended.exists() & ~is_connected(now)


async def has_missed_result(database: Database, room_id: int, player_id: str) -> bool:
    query = select(_missed_result(database.now())).join_from(room_members, rooms)
    query = query.where(rooms.c.id == room_id, room_members.c.player_id == player_id)
    async with database.read() as connection:
        return bool(await connection.scalar(query))


async def memberships_of(database: Database, player_id: str, most: int) -> list[Membership]:
    """Rooms with a match in progress come first, and then the latest used.

    A tournament's table is among them only while it is being played.
    """
    mine = (
        select(*rooms.c["id", "code", "lobby", "active_at"], *parts.c["first_seq", "waiting"])
        .add_columns(_missed_result(database.now()).label("missed"))
        .join_from(room_members, rooms)
        .outerjoin(parts, IN_PLAY)
        .where(room_members.c.player_id == player_id, rooms.c.closed_at.is_(None))
        .where(rooms.c.parent_id.is_(None) | parts.c.id.is_not(None))
        .order_by(parts.c.id.is_(None), rooms.c.active_at.desc())
        .limit(most)
        .subquery()
    )
    after_last_move = (
        select(journal.c.waiting)
        .where(journal.c.room_id == mine.c.id, journal.c.seq > mine.c.first_seq)
        .order_by(journal.c.seq.desc())
    )
    waiting = func.coalesce(after_last_move.limit(1).scalar_subquery(), mine.c.waiting)
    query = select(*mine.c["id", "code", "lobby", "active_at"], waiting, mine.c.missed)
    here = select(*room_members.c["room_id", "player_id"]).where(is_connected(database.now()))
    async with database.read() as connection:
        rows = {row.id: row[1:] for row in await connection.execute(query)}
        rosters = await rosters_of(connection, rows.keys())
        present = (await connection.execute(here.where(room_members.c.room_id.in_(rows)))).all()
        merged = select(players.c.id).filter_by(merged_into=player_id)
        my_ids = [player_id, *await connection.scalars(merged)]
    return [
        Membership._make((*row, rosters[id], [who for room, who in present if room == id], my_ids))
        for id, row in rows.items()
    ]
