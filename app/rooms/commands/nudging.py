"""Getting a lobby, or a match with no turn clock, past someone who has walked away from it."""

from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class Nudge(Message):
    seat: int


@command("nudge")
def nudge(room: RoomState, player_id: str, message: Nudge) -> None:
    """Gives a seat whose `can_nudge` is true a minute to answer, after which it is away."""
    seat = room.seats.at(message.seat)
    idler = seat.player_id if seat else None
    if idler in room.nudges:
        return
    if idler is None or not room.can_nudge(message.seat):
        raise Refusal.CANT_NUDGE()
    room.nudges.nudge(idler, by=player_id)
    room.announce(Notice.NUDGED, name=room.names.label(player_id), other=room.names.label(idler))
