"""The rooms that a player has been in, read from the database alone so that any node can."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import and_, select

from app.ledger.members import personas_in
from app.ledger.personas import Persona
from app.ledger.tables import match_seats, matches
from app.platform.clock import now
from app.platform.database import Database
from app.rooms.store.presence import present_in
from app.rooms.tables import journal, room_members, rooms
from engine.types import Json


class Membership(NamedTuple):
    code: str
    name: str | None
    lobby: Json
    active_at: datetime
    # The match in progress, the player's seat in it, and the seats that it waits for, a bit for
    # each. The last is None until the match has a move that says.
    match_id: str | None
    seat: int | None
    waiting: int | None
    shown: dict[str | int, Persona]
    present: list[str]


async def memberships_of(database: Database, player_id: str, most: int) -> list[Membership]:
    """Rooms with a match in progress come first, and then the latest used."""
    in_progress = and_(matches.c.id == rooms.c.match_id, matches.c.status == "playing")
    mine = (
        select(*rooms.c["id", "code", "name", "lobby", "active_at"], matches.c.first_seq)
        .add_columns(matches.c.id.label("match_id"))
        .join_from(room_members, rooms)
        .outerjoin(matches, in_progress)
        .where(room_members.c.player_id == player_id, rooms.c.closed_at.is_(None))
        .order_by(matches.c.id.is_(None), rooms.c.active_at.desc())
        .limit(most)
        .subquery()
    )
    seat = select(match_seats.c.seat).filter_by(match_id=mine.c.match_id, player_id=player_id)
    waiting = (
        select(journal.c.waiting)
        .where(journal.c.room_id == mine.c.id, journal.c.seq > mine.c.first_seq)
        .order_by(journal.c.seq.desc())
    )
    query = select(
        *mine.c["id", "code", "name", "lobby", "active_at", "match_id"],
        seat.order_by(match_seats.c.seat).limit(1).scalar_subquery(),
        waiting.limit(1).scalar_subquery(),
    )
    async with database.read() as connection:
        rows = {row.id: row[1:] for row in await connection.execute(query)}
        shown = await personas_in(connection, rows.keys())
        present = await present_in(connection, list(rows), now())
    return [
        Membership._make((*row, shown[room_id], present.get(room_id, [])))
        for room_id, row in rows.items()
    ]
