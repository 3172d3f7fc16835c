"""Closes a room, and opens it again."""

from sqlalchemy import select, update

from app.platform.database import Database
from app.rooms.store.rooms import lobby_columns
from app.rooms.tables import rooms


async def set_closed(database: Database, room_id: int, is_closed: bool) -> None:
    """The new epoch stops the room's node from writing, and its next poll drops the room."""
    at = database.now()
    changes = {"closed_at": at if is_closed else None, "epoch": rooms.c.epoch + 1, "epoch_at": at}
    async with database.write() as connection:
        lobby = await connection.scalar(select(rooms.c.lobby).filter_by(id=room_id))
        # A slow game must not play itself out behind a closed door.
        changes["wake_at"] = None if is_closed or not lobby else lobby_columns(lobby)["wake_at"]
        await connection.execute(update(rooms).filter_by(id=room_id).values(changes))
