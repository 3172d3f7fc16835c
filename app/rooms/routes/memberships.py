"""The caller's rooms as they stand now, for the home page."""

from datetime import datetime
from math import inf
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.platform import limits
from app.platform.clock import now
from app.platform.cpu_time import Slices
from app.platform.database import Database
from app.rooms.routes.members import ShownMember, listed
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import Lobby
from app.rooms.store.memberships import Membership, memberships_of
from app.rooms.store.rooms import current_match
from app.web.auth import SignedIn
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED
from app.web.pacing import slices_of
from engine.games import UnknownVersion

router = APIRouter(prefix="/api", tags=["rooms"], responses=DOCUMENTED)


class Companion(ShownMember):
    connected: bool


class MyRoom(BaseModel):
    code: str
    name: str | None
    game: str
    status: Literal["lobby", "playing"]
    your_turn: bool
    ms_left: int | None = Field(description="On a slow game's turn clock, while it runs.")
    people: list[Companion] = Field(description="The other members: connected, seated, the rest.")
    active_at: datetime


class Memberships(BaseModel):
    items: list[MyRoom]


@router.get("/players/me/memberships")
async def list_my_memberships(request: Request, node: ThisNode, player: SignedIn) -> Memberships:
    """The rooms that the caller has been in, those where someone waits for them first."""
    found = await memberships_of(node.database, player.id, limits.ROOMS_LISTED)
    slices = slices_of(request)
    rooms = [
        await _describe(node.database, each, player.id, slices)
        for each in found
        if any(member.id == player.id for member in listed(each.shown, each.lobby))
    ]
    return Memberships(items=sorted(rooms, key=_urgency, reverse=True))


def _urgency(room: MyRoom) -> tuple[bool, float, bool, datetime]:
    is_live = any(each.connected for each in room.people)
    # Bots don't mind waiting, but a slow game's clock runs all the same.
    if not (room.your_turn and (room.people or room.ms_left is not None)):
        return False, 0, is_live, room.active_at
    # Friends at a live table can wait least, and one that everyone has left can wait longest.
    untimed = 0 if is_live else inf
    return True, -(untimed if room.ms_left is None else room.ms_left), is_live, room.active_at


def _ms_left(room: Membership) -> int | None:
    lobby = Lobby.from_stored(room.lobby)
    if room.match_id is None or lobby.slow_turn is None or lobby.paused_by is not None:
        return None
    return max(0, round((lobby.slow_turn.due_at - now()).total_seconds() * 1000))


async def _describe(database: Database, room: Membership, player_id: str, slices: Slices) -> MyRoom:
    await slices.breathe()
    people = [
        Companion(**member.model_dump(), connected=member.id in room.present)
        for member in listed(room.shown, room.lobby)
        if member.id != player_id
    ]
    people.sort(key=lambda each: not each.connected)
    return MyRoom(
        code=room.code,
        name=room.name,
        game=room.lobby["game"],
        status="lobby" if room.match_id is None else "playing",
        your_turn=await _is_my_turn(database, room, slices),
        ms_left=_ms_left(room),
        people=people[: limits.PEOPLE_LISTED],
        active_at=room.active_at,
    )


async def _is_my_turn(database: Database, room: Membership, slices: Slices) -> bool:
    if room.match_id is None or room.seat is None or room.lobby.get("paused_by"):
        return False
    if room.waiting is not None:
        return bool(room.waiting >> room.seat & 1)
    # The match has no move yet, or only moves from before the journal kept this.
    try:
        match = await LiveMatch.load(await current_match(database, room.match_id), slices)
    except UnknownVersion:
        return False
    return room.seat in match.engine.waiting_on
