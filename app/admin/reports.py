"""What the site has stored: in figures for the whole, and in full for one player."""

from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, Table, func, or_, select

from app.identity.tables import players, tokens
from app.ledger.tables import matches, room_members, rounds
from app.platform.database import Database
from app.reminders.tables import push_subscriptions
from app.rooms.store.presence import is_connected
from app.rooms.tables import rooms
from app.schema import metadata

# The columns that can say whom a row is about. A new table that has one is exported too.
_ABOUT = ("player_id", "holder", "participant", "former_id", "entered_by", "line")
# What signs a device in, and the copies that only serve a search.
_LEFT_OUT = {"hash", "used_with", "number", "name_key"}


async def site_figures(database: Database) -> dict[str, int]:
    at = database.now()
    week_ago, named = at - timedelta(days=7), players.c.name.is_not(None)
    async with database.snapshot() as connection:

        async def count(table: Table, *conditions: ColumnElement[bool]) -> int:
            query = select(func.count()).select_from(table).where(*conditions)
            return await connection.scalar(query) or 0

        is_no_table = rooms.c.parent_id.is_(None)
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
            "rooms_closed": await count(rooms, rooms.c.closed_at.is_not(None), is_no_table),
            "matches_in_play": await count(matches, matches.c.status == "playing"),
            "matches_finished": await count(matches, matches.c.status == "finished"),
            "rounds": await count(rounds),
            "rounds_in_7_days": await count(rounds, rounds.c.ended_at > week_ago),
        }


async def export_player(database: Database, player_id: str) -> dict[str, Any]:
    """Their rows by table, as they were at one moment. Other people appear only as ids."""
    async with database.snapshot() as connection:
        own = select(*players.c["id", "name", "face", "created_at", "named_at", "banned_at"])
        own = own.add_columns(players.c.visited_at)
        player = (await connection.execute(own.filter_by(id=player_id))).one()
        export: dict[str, Any] = {"player": player._asdict()}
        merged = select(players.c.id).filter_by(merged_into=player_id)
        ids = [player_id, *await connection.scalars(merged)]
        for table in metadata.sorted_tables:
            about = [table.c[name].in_(ids) for name in _ABOUT if name in table.c]
            if not about:
                continue
            query = select(*(each for each in table.c if each.name not in _LEFT_OUT))
            if "room_id" in table.c:
                code = select(rooms.c.code).where(rooms.c.id == table.c.room_id)
                query = query.add_columns(code.scalar_subquery().label("room_code"))
            rows = await connection.execute(query.where(or_(*about)))
            export[table.name] = [row._asdict() for row in rows]
        pushes = select(*push_subscriptions.c["endpoint", "language", "created_at"]).join(tokens)
        rows = await connection.execute(pushes.where(tokens.c.player_id == player_id))
        export[push_subscriptions.name] = [row._asdict() for row in rows]
    return export
