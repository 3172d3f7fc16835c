"""Figures for the whole site."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Table, func, select

from app.identity.tables import players
from app.ledger.tables import matches, round_scores
from app.platform.clock import now
from app.platform.database import Database
from app.rooms.store.presence import present_in
from app.rooms.tables import room_presence, rooms


async def site_figures(database: Database) -> dict[str, int]:
    at = now()
    week_ago, named = at - timedelta(days=7), players.c.name.is_not(None)
    async with database.snapshot() as connection:

        async def count(table: Table, *conditions: ColumnElement[bool]) -> int:
            query = select(func.count()).select_from(table).where(*conditions)
            return await connection.scalar(query) or 0

        lately = select(room_presence.c.room_id).where(
            room_presence.c.seen_at > at - timedelta(minutes=5)
        )
        present = await present_in(connection, (await connection.scalars(lately)).all(), at)
        # Each round has a row for every seat.
        rounds = round_scores.c.seat == 0
        return {
            "people_online": len({each for ids in present.values() for each in ids}),
            "rooms_in_use": sum(map(bool, present.values())),
            "players": await count(players, named),
            "players_new_in_7_days": await count(players, named, players.c.created_at > week_ago),
            "players_banned": await count(players, named, players.c.banned_at.is_not(None)),
            "rooms": await count(rooms),
            "rooms_used_in_7_days": await count(rooms, rooms.c.active_at > week_ago),
            "rooms_closed": await count(rooms, rooms.c.closed_at.is_not(None)),
            "matches_in_play": await count(matches, matches.c.status == "playing"),
            "matches_finished": await count(matches, matches.c.status == "finished"),
            "rounds": await count(round_scores, rounds),
            "rounds_in_7_days": await count(
                round_scores, rounds, round_scores.c.ended_at > week_ago
            ),
        }
