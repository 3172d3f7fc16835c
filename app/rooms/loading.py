"""Builds a room's state from the database, and keeps it up to date with what becomes of players."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress

from app.identity import players
from app.ledger.members import members_of
from app.ledger.personas import Member
from app.platform.cpu_time import Slices
from app.platform.database import Database
from app.platform.journal.epochs import Claim
from app.rooms.services import Services
from app.rooms.state.identities import apply_identities, people_in
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.presence import Presence
from app.rooms.state.room_state import RoomState
from app.rooms.store.chat import ChatLine, chat_of
from app.rooms.store.rooms import StoredMatch, current_match, room_with_code
from engine.games import UnknownVersion

log = logging.getLogger(__name__)

# Far more moves than most matches have. Longer ones load one at a time, and rest between slices.
_LONG_MATCH = 2000
_REST_SECONDS = 0.002


async def load_state(claim: Claim, presence: Presence, services: Services) -> RoomState:
    stored, members, chat = await _read(services.database, claim.room_id, claim.match_id)
    match = None if stored is None else await _replay(stored, services)
    state = RoomState(claim, stored, match, presence, services)
    await _take_in(state, members, chat)
    return state


async def read_people(state: RoomState, room_id: int) -> None:
    """All that a merge or a deletion can have changed."""
    _, members, chat = await _read(state.services.database, room_id, None)
    await _take_in(state, members, chat)


async def prepare_queries(database: Database) -> None:
    """A query's first run on Postgres takes two round trips. This spares the first player them."""
    await players.player_with_token(database, "")
    await room_with_code(database, "")
    await players.identities(database, [""])
    # There is no such match.
    with suppress(LookupError):
        await _read(database, 0, "")


async def _read(
    database: Database, room_id: int, match_id: str | None
) -> tuple[StoredMatch | None, list[Member], list[ChatLine]]:
    """Asked for at once, and so in one round trip."""
    match = asyncio.sleep(0, None) if match_id is None else current_match(database, match_id)
    return await asyncio.gather(match, members_of(database, room_id), chat_of(database, room_id))


async def _take_in(state: RoomState, members: list[Member], chat: list[ChatLine]) -> None:
    state.names.load(members)
    state.chat.load(chat)
    apply_identities(state, await players.identities(state.services.database, people_in(state)))


async def _replay(stored: StoredMatch, services: Services) -> LiveMatch | None:
    is_long = len(stored.moves) > _LONG_MATCH
    async with AsyncExitStack() as stack:
        if is_long:
            await stack.enter_async_context(services.long_load)
        try:
            rest = _REST_SECONDS if is_long else 0
            return await LiveMatch.load(stored, Slices(lambda: asyncio.sleep(rest)))
        except UnknownVersion:
            if stored.status == "playing":
                raise
    # The room can go on to its next match without showing this one.
    log.warning("A room's last match has rules of an unknown version.")
    return None
