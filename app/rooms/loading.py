"""Loads a room, and brings it up to date with players who were renamed, merged or deleted."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from typing import TypeAlias

from app.identity import players
from app.identity.players import Identity
from app.ledger.match import Match
from app.ledger.members import members_of, passes_since
from app.ledger.participants import Member
from app.ledger.reading import load_match
from app.platform.database import Database
from app.platform.journal.epochs import Claim
from app.rooms.services import Services
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.presence import Presence
from app.rooms.state.room_state import RoomState
from app.rooms.store.chat import ChatLine, chat_of
from app.rooms.store.presence import Seen, seen_in
from app.rooms.store.receipts import Receipt, receipts_of
from app.rooms.store.rooms import StoredMove, latest_moves, room_with_code
from engine.games import UnknownVersion

log = logging.getLogger(__name__)

People: TypeAlias = tuple[list[Member], list[ChatLine], dict[str, Seen]]


async def load_state(claim: Claim, presence: Presence, services: Services) -> RoomState:
    # A tournament's table shows people as its parent room does.
    parent_id = (claim.lobby.get("fixture") or {}).get("room_id")
    reading = _read(services.database, claim.room_id, parent_id, claim.match_id)
    people, receipts, record, moves = await reading
    match = await _replay(record, moves, services) if record else None
    state = RoomState(claim, record, match, presence, services)
    state.receipts.load(receipts)
    await _take_in(state, people)
    if fixture := state.lobby.fixture:
        async with services.database.read() as connection:
            for each in await passes_since(connection, fixture.room_id, fixture.passes_until):
                state.follow_pass(each)
    return state


async def read_people(state: RoomState, room_id: int) -> None:
    """All that a merge or a deletion can have changed."""
    parent_id = state.lobby.fixture.room_id if state.lobby.fixture else None
    await _take_in(state, await _read_people(state.services.database, room_id, parent_id))


async def prepare_queries(database: Database) -> None:
    """A query's first run on Postgres takes two round trips. This spares the first player them."""
    await players.player_with_token(database, "")
    await room_with_code(database, "")
    await players.identities(database, [""])
    await _read(database, 0, None, "")


def _read(
    database: Database, room_id: int, parent_id: int | None, match_id: str | None
) -> Awaitable[tuple[People, list[Receipt], Match | None, list[StoredMove]]]:
    """Asked for at once, and so in one round trip."""
    room = _read_people(database, room_id, parent_id), receipts_of(database, room_id)
    return asyncio.gather(*room, load_match(database, match_id), latest_moves(database, match_id))


def _read_people(database: Database, room_id: int, parent_id: int | None) -> Awaitable[People]:
    return asyncio.gather(
        members_of(database, parent_id or room_id),
        chat_of(database, room_id),
        seen_in(database, room_id),
    )


async def _take_in(state: RoomState, people: People) -> None:
    members, chat, seen = people
    state.names.load(members)
    state.chat.load(chat)
    state.presence.load(seen)
    apply_identities(state, await players.identities(state.services.database, people_in(state)))


async def _replay(record: Match, moves: list[StoredMove], services: Services) -> LiveMatch | None:
    try:
        async with services.replaying(len(moves)) as slices:
            return await LiveMatch.load(record, moves, slices)
    except UnknownVersion:
        if record.status == "playing":
            raise
    # The room can go on to its next match without showing this one.
    log.warning("A room's last match has rules of an unknown version.")
    return None


def people_in(room: RoomState) -> set[str]:
    """Everyone whom the room has to know about."""
    return {*_at_the_table(room), *room.access.people, *room.names.members}


def apply_identities(room: RoomState, identities: Mapping[str, Identity]) -> None:
    """A merged player's seat passes to whom they became. A deleted player's is given up."""
    room.names.learn(identities.values())
    heirs = {each.id: each.merged_into for each in identities.values() if each.merged_into}
    for former, heir in heirs.items():
        room.presence.follow_merge(former, heir)
    if heirs:
        room.follow_merges(lambda player_id: heirs.get(player_id, player_id))
    for player_id in _at_the_table(room):
        room.names.join(player_id, room.services.clock.now())
    for player_id in room.lobby.seating.queue:
        if not room.names.exists(player_id) or room.lobby.is_removed(player_id):
            room.queue.withdraw(player_id)
    if room.lobby.roles.owner is None or not room.names.exists(room.lobby.roles.owner):
        room.hosts.replace_owner()
    seated = set()
    for number, seat in enumerate(room.seats.all):
        if seat is not None and seat.player_id is not None:
            # Nobody holds two seats, not even by merging two identities that had one each.
            if not room.names.exists(seat.player_id) or seat.player_id in seated:
                room.play.vacate(number)
            seated.add(seat.player_id)


def _at_the_table(room: RoomState) -> list[str]:
    owner = filter(None, [room.lobby.roles.owner])
    return [
        *room.lobby.seating.expected,
        *(room.record.people if room.record else ()),
        *room.presence.connected,
        *owner,
    ]
