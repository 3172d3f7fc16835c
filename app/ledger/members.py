"""A room's members: everyone who has been in it, if only to watch."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import bindparam, delete, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players
from app.ledger.personas import Member, Persona, personas
from app.platform.database import Database
from app.platform.database.columns import Moment
from app.platform.database.keyed_queries import Lookup
from app.rooms.tables import room_members

# A room may learn of a merge late, so the id that it writes is looked up.
ADD_MEMBER = text("""
    INSERT INTO room_members (room_id, player_id, colour, joined_at)
    SELECT :room, coalesce(merged_into, id), :colour, :at FROM players WHERE id = :player
    ON CONFLICT DO NOTHING""").bindparams(bindparam("at", type_=Moment))

MOVE_MEMBER = (
    update(room_members)
    .where(room_members.c.room_id == bindparam("room"))
    .where(room_members.c.player_id == bindparam("player"))
)

_MEMBERS = Lookup(
    select(room_members.c.room_id, *players.c["id", "name", "face", "named_at"])
    .add_columns(*room_members.c["colour", "joined_at"])
    .join_from(room_members, players)
)


async def personas_in(
    connection: AsyncConnection, room_ids: Collection[int]
) -> dict[int, dict[str | int, Persona]]:
    """For each room, how its people are shown, by their ids, and its bots, by their seats."""
    members = defaultdict(list)
    for room_id, *row in await connection.execute(_MEMBERS.query, {_MEMBERS.name: list(room_ids)}):
        members[room_id].append(Member(*row))
    return {room_id: personas(members[room_id]) for room_id in room_ids}


async def members_of(database: Database, room_id: int) -> list[Member]:
    return [Member(*row) for row in await _MEMBERS.rows(database, room_id)]


async def pass_memberships_on(connection: AsyncConnection, former: str, heir: str) -> None:
    """In a room that both were in, the heir has the colour and the place of whoever came first."""
    mine, other = room_members.c, room_members.alias()
    for loser, winner in ((former, heir), (heir, former)):
        earlier = select(other).where(
            other.c.room_id == mine.room_id,
            other.c.player_id == winner,
            other.c.joined_at <= mine.joined_at,
        )
        await connection.execute(
            delete(room_members).where(mine.player_id == loser, earlier.exists())
        )
    await connection.execute(
        update(room_members).filter_by(player_id=former).values(player_id=heir)
    )
