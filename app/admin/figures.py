"""Figures for the whole site."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Table, func, select

from app.identity.tables import players
from app.ledger.tables import matches, room_members, rounds
from app.platform.database import Database
from app.rooms.store.presence import is_connected
from app.rooms.tables import rooms


async def site_figures(database: Database) -> dict[str, int]:
    at = database.now()
    week_ago, named = at - timedelta(days=7), players.c.name.is_not(None)
    async with database.snapshot() as connection:

        async def count(table: Table, *conditions: ColumnElement[bool]) -> int:
            query = select(func.count()).select_from(table).where(*conditions)
            return await connection.scalar(query) or 0

        here = select(*room_members.c["room_id", "player_id"]).where(is_connected(at))
        present = (await connection.execute(here)).all()
        return {
            "people_online": len({row.player_id for row in present}),
            "rooms_in_use": len({row.room_id for row in present}),
            "players": await count(players, named),
            "players_new_in_7_days": await count(players, named, players.c.created_at > week_ago),
            "players_banned": await count(players, named, players.c.banned_at.is_not(None)),
            "rooms": await count(rooms),
            "rooms_used_in_7_days": await count(rooms, rooms.c.active_at > week_ago),
            "rooms_closed": await count(rooms, rooms.c.closed_at.is_not(None)),
            "matches_in_play": await count(matches, matches.c.status == "playing"),
            "matches_finished": await count(matches, matches.c.status == "finished"),
            "rounds": await count(rounds),
            "rounds_in_7_days": await count(rounds, rounds.c.ended_at > week_ago),
        }
