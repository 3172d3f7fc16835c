"""Having newcomers knock, and the host's answer to each."""

from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class NewcomersKnock(Message):
    on: bool = True


@command("newcomers_knock", host_only=True)
def newcomers_knock(room: RoomState, host: str, message: NewcomersKnock) -> None:
    """Has those who have never been in the room knock. Turning it off lets in all who wait."""
    room.access.have_newcomers_knock(message.on)


class AnswerKnock(Message):
    player_id: str
    admit: bool


@command("answer_knock", host_only=True)
def answer_knock(room: RoomState, host: str, message: AnswerKnock) -> None:
    """Lets in or declines someone who knocks."""
    room.access.answer_knock(message.player_id, message.admit)
