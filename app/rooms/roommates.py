"""Who still belongs to a room, for what reaches its members without coming through its code."""

from collections.abc import Mapping

from sqlalchemy import Select, exists, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.members import heirs_of
from app.ledger.tables import room_members
from app.platform import limits
from app.rooms.state.lobby import Lobby
from app.rooms.tables import rooms

_HAS_REMOVED = rooms.c.lobby[("door", "removed", 0)].as_string().is_not(None)


async def removed_from(
    connection: AsyncConnection, lobbies: Mapping[int, Lobby]
) -> set[tuple[int, str]]:
    """Pairs of a room and a player, by the id they have now. A lobby keeps theirs till it loads."""
    named = {room_id: lobby.door.removed + lobby.placed for room_id, lobby in lobbies.items()}
    heirs = await heirs_of(connection, (each for ids in named.values() for each in ids))
    removed = set()
    for room_id, ids in named.items():
        people: dict[str, list[str]] = {}
        for each in ids:
            people.setdefault(heirs.get(each, each), []).append(each)
        is_removed = lobbies[room_id].is_removed
        removed |= {(room_id, who) for who, theirs in people.items() if is_removed(*theirs)}
    return removed


async def roommates_of(connection: AsyncConnection, player_id: str) -> Select[tuple[str]]:
    """A query for the others in their open rooms. Whoever was removed is no longer in one."""
    mine, theirs = room_members.alias(), room_members.alias()
    are_others = theirs.c.room_id == rooms.c.id, theirs.c.player_id != player_id
    # A tournament's table has no door of its own, and its players are in its parent room.
    are_mine = (mine.c.room_id == rooms.c.id, mine.c.player_id == player_id)
    are_open = rooms.c.closed_at.is_(None), rooms.c.parent_id.is_(None)
    # Few rooms have removed anyone. Only the latest of those are read, and any more are left out.
    guarded = select(*rooms.c["id", "lobby"]).where(*are_mine, *are_open, _HAS_REMOVED)
    guarded = guarded.where(exists().where(*are_others)).order_by(rooms.c.active_at.desc())
    rows = await connection.execute(guarded.limit(limits.ROOMS_LISTED))
    lobbies = {row.id: Lobby.from_stored(row.lobby) for row in rows}
    removed = await removed_from(connection, lobbies) if lobbies else set()
    still_mine = [room_id for room_id in lobbies if (room_id, player_id) not in removed]
    return select(theirs.c.player_id).where(
        *are_mine,
        *are_open,
        *are_others,
        rooms.c.id.in_(still_mine) | ~_HAS_REMOVED,
        tuple_(*theirs.c["room_id", "player_id"]).not_in(removed),
    )
