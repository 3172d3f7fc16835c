"""Talking to the room."""

from app.common import limits
from app.common.user_text import clean_chat
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class Chat(Message):
    text: str


@command("chat", rate=limits.CHAT_LINES)
def chat(room: RoomState, player_id: str, message: Chat) -> None:
    text, name = clean_chat(message.text), room.names.label(player_id)
    room.broadcast({"type": "chat", "player_id": player_id, "name": name, "text": text})
