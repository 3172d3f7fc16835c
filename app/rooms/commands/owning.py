"""Passing on the host's role and the room, and saying what kind of table it is."""

from app.platform.errors import Refusal
from app.platform.user_text import clean_room_name
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class Successor(Message):
    player_id: str


@command("make_host", host_only=True)
def make_host(room: RoomState, host: str, message: Successor) -> None:
    """Passes the host's powers to a seated person."""
    if message.player_id not in room.seats.people:
        raise Refusal.HOST_NEEDS_SEAT()
    if message.player_id != room.lobby.roles.host:
        room.hosts.appoint(message.player_id)


@command("make_owner")
def make_owner(room: RoomState, player_id: str, message: Successor) -> None:
    """Gives the room to someone who is seated or connected. Only the owner may send it."""
    if player_id != room.lobby.roles.owner:
        raise Refusal.NOT_OWNER()
    if message.player_id not in (*room.seats.people, *room.presence.connected):
        raise Refusal.NOT_HERE()
    if message.player_id != player_id:
        room.hosts.give_room(message.player_id)


class SetTable(Message):
    name: str | None = None
    open_table: bool | None = None
    lowest_gives_way: bool | None = None


@command("set_table", host_only=True)
def set_table(room: RoomState, host: str, message: SetTable) -> None:
    """Names the room, or says what kind of table it is, at any time. An empty `name` removes the
    name.
    """
    # None of these changes how a round is played, so they need no lobby and no Ready.
    settings = message.model_dump(exclude_none=True, exclude={"key"})
    if "name" in message.model_fields_set:
        settings["name"] = clean_room_name(message.name)
    room.set_table(**settings)
