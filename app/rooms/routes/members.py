"""Who has been in a room."""

from collections.abc import Mapping

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.ledger.members import members_of
from app.ledger.personas import Persona, personas
from app.platform import limits
from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED
from engine.types import Json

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
    """Those who are seated come first, and then the others by how long they have had their name."""
    room = await find_room(request, code, player)
    shown = personas(await members_of(node.database, room.id))
    return Members(items=listed(shown, room.lobby)[: limits.MEMBERS_LISTED])


def listed(shown: Mapping[str | int, Persona], lobby: Json) -> list[ShownMember]:
    """Without bots, and without people who were deleted or removed."""
    seated = {seat["player_id"] for seat in lobby["seats"] if seat}
    removed = set(lobby.get("removed", ())) - seated
    members = [
        ShownMember(id=key, **persona._asdict())
        for key, persona in shown.items()
        if isinstance(key, str) and persona.name is not None and key not in removed
    ]
    return sorted(members, key=lambda member: member.id not in seated)
