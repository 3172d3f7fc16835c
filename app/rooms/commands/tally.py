"""What the host enters in the room's tally."""

from typing import Annotated

from pydantic import Field

from app.ledger import writing
from app.platform import limits
from app.platform.errors import Refusal
from app.platform.user_text import clean_chat
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState
from app.rooms.state.settings import game_named


class Entry(Message):
    key: Annotated[str, Field(min_length=1, max_length=limits.MESSAGE_ID_LENGTH)]


@command("new_season", host_only=True, rate=limits.TALLY_ENTRIES, stores=True)
def new_season(room: RoomState, host: str, message: Entry) -> None:
    """Starts the tally's next season."""
    writing.start_season(room.edit_tally(), message.key, host, room.services.clock.now())


class Adjust(Entry):
    player_id: str
    points: Annotated[int, Field(ge=-limits.ADJUSTMENT, le=limits.ADJUSTMENT)]
    note: str
    game: str | None = None


@command("adjust", host_only=True, rate=limits.TALLY_ENTRIES, stores=True)
def adjust(room: RoomState, host: str, message: Adjust) -> None:
    """Adds to or takes from a member's tally in `game`, or else in the room's game."""
    game = game_named(room.settings.game if message.game is None else message.game)
    note = clean_chat(message.note)
    if not message.points:
        raise Refusal.BAD_MESSAGE(field="points")
    if message.player_id not in room.names.members:
        raise Refusal.NOT_HERE()
    entry = message.key, host, room.services.clock.now()
    writing.adjust(room.edit_tally(), *entry, game.id, message.player_id, message.points, note)
