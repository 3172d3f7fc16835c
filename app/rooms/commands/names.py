"""The host's care of names with no device."""

from app.ledger.names import has_points
from app.platform import limits
from app.platform.codes import PLAYER_ID_LENGTH, code_from
from app.platform.errors import Refusal
from app.platform.user_text import clean_name
from app.rooms.commands.registry import Message, command
from app.rooms.commands.tally import Entry
from app.rooms.state.room_state import RoomState
from engine.types import Json


class AddName(Entry):
    name: str


@command("add_name", host_only=True, rate=limits.TALLY_ENTRIES, stores=True)
async def add_name(room: RoomState, host: str, message: AddName) -> Json:
    """Adds a member who has no device, and answers `{id}`."""
    player_id = code_from(PLAYER_ID_LENGTH, "name", room.id, message.key)
    if player_id not in room.names.members:
        room.hosts.require(host)
        room.names.add(player_id, clean_name(message.name), room.services.clock.now())
        room.edit_tally()
    return {"id": player_id}


class EditName(Message):
    player_id: str
    name: str


@command("edit_name", host_only=True, rate=limits.TALLY_ENTRIES, stores=True)
def edit_name(room: RoomState, host: str, message: EditName) -> None:
    """Renames a member who has no device."""
    if room.names.has_device(message.player_id) or not room.names.exists(message.player_id):
        raise Refusal.NO_SUCH_MEMBER()
    room.names.rename(message.player_id, clean_name(message.name), room.services.clock.now())
    room.edit_tally()


class RemoveName(Message):
    player_id: str


@command("remove_name", host_only=True, rate=limits.TALLY_ENTRIES)
async def remove_name(room: RoomState, host: str, message: RemoveName) -> None:
    """Deletes a member who has no device, unless they have points or a seat."""
    room.hosts.require(host)
    if room.names.has_device(player_id := message.player_id):
        raise Refusal.NO_SUCH_MEMBER()
    if not room.names.exists(player_id):
        return
    async with room.services.database.read() as connection:
        if player_id in room.lobby.phones or await has_points(connection, room.id, player_id):
            raise Refusal.NAME_IN_USE(name=room.names.label(player_id))
    room.names.rename(player_id, None, room.services.clock.now())
    room.edit_tally()
