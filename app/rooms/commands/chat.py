"""Talking to the room."""

from pydantic import Field

from app.common import limits
from app.common.user_text import clean_chat
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class Chat(Message):
    text: str
    key: str | None = Field(None, max_length=limits.CHAT_KEY_LENGTH)
    # A quick line's phrase, with which each reader's client can show it in their own language.
    code: str | None = Field(None, pattern=r"^chat\.[a-z_]{1,32}$")


@command("chat", rate=limits.CHAT_LINES)
def chat(room: RoomState, player_id: str, message: Chat) -> None:
    text, name = clean_chat(message.text), room.names.label(player_id)
    line = {"type": "chat", "player_id": player_id, "name": name, "text": text}
    room.broadcast(line | message.model_dump(include={"code", "key"}, exclude_none=True))
