"""The caller's rooms as they stand now, for the home page."""

from datetime import datetime
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.common import limits
from app.common.cpu_time import Slices
from app.rooms.state.live_match import LiveMatch
from app.store.database import Database
from app.store.memberships import Membership, memberships_of
from app.store.rooms import current_match
from app.web.api.members import ShownMember, listed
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


def _urgency(room: MyRoom) -> tuple[bool, bool, datetime]:
    # Bots don't mind waiting.
    keeps_waiting = room.your_turn and bool(room.people)
    return keeps_waiting, any(each.connected for each in room.people), room.active_at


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
