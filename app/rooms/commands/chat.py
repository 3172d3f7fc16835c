"""Talking to the room."""

from pydantic import Field

from app.platform import limits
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
