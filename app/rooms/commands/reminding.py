"""Calling absent friends to the table, and saying whether one is looking at it."""

from app.platform.notices import Notice
from app.reminders import limits
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class Look(Message):
    looking: bool = True


@command("look")
def look(room: RoomState, player_id: str, message: Look) -> None:
    """Says whether this socket's page is visible, as a new one is. A player who is looking gets no
    reminder.
    """
    # It is about one socket, so the `Connection` has taken note of it already.


@command("call_table", rate=limits.CALLS)
def call_table(room: RoomState, player_id: str, message: Message) -> None:
    """Between matches, sends a reminder to the members who are not looking. The sender must be
    seated.
    """
    room.seats.require_seated(player_id)
    room.require_between_matches()
    room.announce(Notice.CALLED_TABLE, name=room.names.label(player_id))
    room.nudges.call_everyone(by=player_id)
