"""Reaching the others: chat, a nudge, a call to the table, and saying whether one is looking."""

from pydantic import Field

from app.platform import limits
from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.platform.user_text import clean_chat
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class Chat(Message):
    text: str
    # A quick line's phrase, with which each reader's client can show it in their own language.
    code: str | None = Field(None, pattern=r"^chat\.[a-z_]{1,32}$")


@command("chat", rate=limits.CHAT_LINES)
def chat(room: RoomState, player_id: str, message: Chat) -> None:
    """Says something to the room. A quick line also has its phrase's `code`."""
    now = room.services.clock.now()
    room.chat.say(player_id, clean_chat(message.text), message.code, now)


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
