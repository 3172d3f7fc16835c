"""Who has been in a room, and the rooms that the caller has been in."""

from datetime import datetime
from math import inf
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.ledger.members import members_of
from app.ledger.participants import Roster
from app.platform import limits
from app.rooms.state.lobby import Lobby
from app.rooms.store.memberships import Membership, memberships_of
from app.tournaments.nights import next_nights
from app.tournaments.reading import awaiting_a_stage
from app.web.auth import SignedIn, Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED
from app.web.pacing import slices_of

router = APIRouter(prefix="/api", tags=["rooms"], responses=DOCUMENTED)


class ShownMember(BaseModel):
    id: str
    name: str
    colour: int
    face: int | None
    has_device: bool = Field(description="False for a name that someone else added.")


class Members(BaseModel):
    items: list[ShownMember]


@router.get("/rooms/{code}/members")
async def list_members(request: Request, node: ThisNode, player: Visitor, code: str) -> Members:
    """The room's members, with those who are seated first."""
    room = await find_room(request, code, player)
    roster = Roster(await members_of(node.database, room.id))
    return Members(items=listed(roster, Lobby.from_stored(room.lobby))[: limits.MEMBERS_LISTED])


def listed(roster: Roster, lobby: Lobby) -> list[ShownMember]:
    """Without people who were deleted or removed."""
    seated = lobby.seating.people
    members = [
        ShownMember(id=player_id, **persona._asdict(), has_device=player_id not in roster.names)
        for player_id, persona in roster.people.items()
        if persona.name is not None and not lobby.is_removed(player_id)
    ]
    return sorted(members, key=lambda member: member.id not in seated)


class Companion(ShownMember):
    connected: bool
    awaited: bool = Field(description="The match waits for their move.")


class MyRoom(BaseModel):
    code: str
    name: str | None
    game: str
    status: Literal["lobby", "playing"]
    your_turn: bool
    your_start: bool = Field(
        description="The caller is the host and their guests are ready, or has"
        " a slow tournament's next stage to seat."
    )
    missed_result: bool = Field(description="The caller's last match ended while they were away.")
    ms_left: int | None = Field(description="On a slow game's turn clock, while it runs.")
    people: list[Companion] = Field(description="The other members: connected, seated, the rest.")
    active_at: datetime
    next_night: datetime | None = None


class Memberships(BaseModel):
    items: list[MyRoom]


@router.get("/players/me/memberships")
async def list_my_memberships(request: Request, node: ThisNode, player: SignedIn) -> Memberships:
    """The rooms that the caller has been in, those where someone waits for them first."""
    found = await memberships_of(node.database, player.id, limits.ROOMS_LISTED)
    slices, rooms, turns, slow = slices_of(request), [], {}, set()
    for room in found:
        await slices.breathe()
        if not (lobby := Lobby.from_stored(room.lobby)).is_removed(*room.my_ids):
            described = _describe(room, lobby, player.id, node.database.now())
            if lobby.fixture is None:
                rooms.append(described)
                if lobby.settings.is_slow:
                    slow.add(room.code)
            else:
                turns[lobby.fixture.room_code] = described
    nights = await next_nights(node.database, [each.code for each in rooms])
    # A live tournament's organiser is watching its board, but a slow one's stage ends unseen.
    idle = slow - turns.keys()
    to_seat = await awaiting_a_stage(node.database, idle, player.id) if idle else set()
    for each in rooms:
        each.next_night = nights.get(each.code)
        each.your_start |= each.code in to_seat
        # A tournament's table is reached through its parent room.
        if table := turns.get(each.code):
            each.status, each.your_turn, each.ms_left = "playing", table.your_turn, table.ms_left
    return Memberships(items=sorted(rooms, key=_urgency, reverse=True))


def _urgency(room: MyRoom) -> tuple[bool, float, bool, datetime]:
    is_live = any(each.connected for each in room.people)
    # Bots don't mind waiting, but a slow game's clock runs all the same.
    if not (room.your_turn and (room.people or room.ms_left is not None)):
        return False, room.missed_result or room.your_start, is_live, room.active_at
    # Friends at a live table can wait least, and one that everyone has left can wait longest.
    untimed = 0 if is_live else inf
    return True, -(untimed if room.ms_left is None else room.ms_left), is_live, room.active_at


def _describe(room: Membership, lobby: Lobby, player_id: str, now: datetime) -> MyRoom:
    waiting, turn = (0 if lobby.clock.paused_by else room.waiting), lobby.clock.turn
    asked = [seat for n, seat in enumerate(lobby.seating.seats) if seat and (waiting or 0) >> n & 1]
    awaited = {seat.holder for seat in asked}
    guests = [
        seat for seat in lobby.seating.seats if seat and seat.player_id not in (None, *room.my_ids)
    ]
    may_start = room.waiting is None and lobby.roles.host in room.my_ids
    people = [
        Companion(
            **member.model_dump(), connected=member.id in room.present, awaited=member.id in awaited
        )
        for member in listed(room.roster, lobby)
        if member.id != player_id
    ]
    people.sort(key=lambda each: (not each.connected, not each.awaited))
    left = max(0, round((turn.due_at - now).total_seconds() * 1000)) if turn and waiting else None
    return MyRoom(
        code=room.code,
        name=lobby.settings.name,
        game=lobby.settings.game,
        status="lobby" if room.waiting is None else "playing",
        # Someone who was merged is in the lobby under their old id until the room next loads.
        your_turn=any(lobby.phone_of(each) in room.my_ids for each in awaited),
        your_start=may_start and bool(guests) and all(map(lobby.is_ready, guests)),
        missed_result=room.missed_result,
        ms_left=left,
        people=people[: limits.PEOPLE_LISTED],
        active_at=room.active_at,
    )
