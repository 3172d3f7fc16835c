"""What the host enters in the room's tally."""

from typing import Annotated, TypeAlias

from pydantic import Field
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger import writing
from app.ledger.entries import Entered, entry_with_key, known_now
from app.ledger.match import Match
from app.ledger.reading import read_matches
from app.ledger.summaries import summary
from app.platform import limits
from app.platform.errors import Refusal
from app.platform.user_text import clean_chat
from app.rooms.commands.registry import Message, command
from app.rooms.state.lobby import Lobby
from app.rooms.state.room_state import RoomState
from app.rooms.state.settings import game_named
from engine.types import Json

Key: TypeAlias = Annotated[str, Field(min_length=1, max_length=limits.MESSAGE_ID_LENGTH)]
Points: TypeAlias = Annotated[int, Field(ge=-limits.ADJUSTMENT, le=limits.ADJUSTMENT)]


class Entry(Message):
    key: Key


@command("new_season", host_only=True, rate=limits.TALLY_ENTRIES, stores=True)
def new_season(room: RoomState, host: str, message: Entry) -> None:
    """Starts the tally's next season."""
    writing.start_season(room.edit_tally(), message.key, host, room.services.clock.now())


class Adjust(Entry):
    player_id: str
    points: Points
    note: str
    game: str | None = None
    corrects: Key | None = None


@command("adjust", host_only=True, rate=limits.TALLY_ENTRIES, stores=True)
async def adjust(room: RoomState, host: str, message: Adjust) -> Json:
    """Adds to or takes from a member's tally in `game`, or else in the room's game, and answers
    `{id}`. It strikes out the adjustment that it `corrects`.
    """
    answer, wrong = {"id": message.key}, None
    async with room.services.database.read() as connection:
        if await entry_with_key(connection, room.id, message.key):
            return answer
        room.hosts.require(host)
        if message.corrects is not None:
            wrong = await to_correct(connection, room, message.corrects, "adjustment")
        [player_id] = await known_now(connection, room.id, [message.player_id])
    game = game_named(room.settings.game if message.game is None else message.game)
    note = clean_chat(message.note)
    if not message.points:
        raise Refusal.BAD_MESSAGE(field="points")
    if player_id not in room.names.members:
        raise Refusal.NOT_HERE()
    change, entry = room.edit_tally(), (message.key, host, room.services.clock.now())
    if wrong is not None:
        writing.strike(change, wrong, None, host)
    season = wrong.season if wrong else None
    writing.adjust(change, *entry, game.id, player_id, message.points, note, season)
    return answer


class Strike(Message):
    entry_id: Key


@command("strike", host_only=True, rate=limits.PAD_ENTRIES, stores=True)
async def strike(room: RoomState, host: str, message: Strike) -> None:
    """Strikes out an adjustment, or a round with real cards. It stays listed, and counts for
    nothing.
    """
    room.hosts.require(host)
    async with room.services.database.read() as connection:
        entry = await require_entry(connection, room, message.entry_id, "adjustment", "round")
        match = await match_with_id(connection, entry.match_id)
    if entry.struck_by is None:
        if has_its_result(room.lobby, match) and host != room.lobby.roles.owner:
            raise Refusal.NOT_ORGANISER()
        change = room.edit_tally()
        writing.strike(change, entry, match, host)
        if match is not None:
            change.rows += summary(match)


async def require_entry(
    connection: AsyncConnection, room: RoomState, entry_id: str, *kinds: str
) -> Entered:
    entry = await entry_with_key(connection, room.ledger_id, entry_id)
    if entry is None or entry.kind not in kinds:
        raise Refusal.NO_SUCH_ENTRY()
    # A tournament's table shares a ledger, of which only its own match is its to change.
    if room.lobby.fixture and not (room.lobby.pad and entry.match_id == room.lobby.pad.match_id):
        raise Refusal.NO_SUCH_ENTRY()
    return entry


def has_its_result(lobby: Lobby, match: Match | None) -> bool:
    """Whether it is a tournament's table whose match on the pad is over."""
    if (fixture := lobby.fixture) is None or fixture.is_ended or match is None:
        return fixture is not None and fixture.is_ended
    left = lobby.settings.rules["rounds"] - len(match.rounds)
    return fixture.is_decided(left, (line.points for line in match.lines()))


async def to_correct(
    connection: AsyncConnection, room: RoomState, entry_id: str, kind: str
) -> Entered:
    entry = await require_entry(connection, room, entry_id, kind)
    if entry.struck_by is not None:
        raise Refusal.ALREADY_STRUCK()
    return entry


async def match_with_id(connection: AsyncConnection, match_id: str | None) -> Match | None:
    return (await read_matches(connection, [match_id])).get(match_id) if match_id else None
