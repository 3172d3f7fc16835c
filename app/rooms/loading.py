"""Builds a room's state from the database, and keeps it up to date with what becomes of players."""

import asyncio
import logging
from contextlib import AsyncExitStack

from app.common.cpu_time import Slices
from app.rooms.services import Services
from app.rooms.state.identities import apply_identities, people_in
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.presence import Presence
from app.rooms.state.room_state import RoomState
from app.store.chat import chat_of
from app.store.identity import players
from app.store.journal.epochs import Claim
from app.store.members import members_of
from app.store.rooms import StoredMatch, current_match
from engine.games import UnknownVersion

log = logging.getLogger(__name__)

# Far more moves than most matches have. Longer ones load one at a time, and rest between slices.
_LONG_MATCH = 2000
_REST_SECONDS = 0.002


async def load_state(claim: Claim, presence: Presence, services: Services) -> RoomState:
    stored = match = None
    if claim.match_id is not None:
        stored = await current_match(services.database, claim.match_id)
        match = await _replay(stored, services)
    state = RoomState(claim, stored, match, presence, services)
    await read_people(state, claim.room_id)
    return state


async def read_people(state: RoomState, room_id: int) -> None:
    """All that a merge or a deletion can have changed."""
    database = state.services.database
    state.names.load(await members_of(database, room_id))
    state.chat.load(await chat_of(database, room_id))
    apply_identities(state, await players.identities(database, people_in(state)))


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
