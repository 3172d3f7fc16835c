"""Who has been in a room."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.ledger.members import members_of
from app.ledger.participants import Roster
from app.platform import limits
from app.rooms.state.lobby import Lobby
from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api/rooms", tags=["rooms"], responses=DOCUMENTED)


class ShownMember(BaseModel):
    id: str
    name: str
    colour: int
    face: int | None


class Members(BaseModel):
    items: list[ShownMember]


@router.get("/{code}/members")
async def list_members(request: Request, node: ThisNode, player: Visitor, code: str) -> Members:
    """The room's members, with those who are seated first."""
    room = await find_room(request, code, player)
    roster = Roster(await members_of(node.database, room.id))
    return Members(items=listed(roster, Lobby.from_stored(room.lobby))[: limits.MEMBERS_LISTED])


def listed(roster: Roster, lobby: Lobby) -> list[ShownMember]:
    """Without people who were deleted or removed."""
    seated = lobby.seating.people
    members = [
        ShownMember(id=player_id, **persona._asdict())
        for player_id, persona in roster.people.items()
        if persona.name is not None and not lobby.is_removed(player_id)
    ]
    return sorted(members, key=lambda member: member.id not in seated)
