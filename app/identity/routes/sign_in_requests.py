"""Signing a new browser in as a member of a room, with the approval of their own device."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, ConfigDict, Field

from app.identity import sign_in_requests as requests
from app.identity.routes.account import Changing, Code
from app.ledger.members import members_of
from app.ledger.participants import Roster
from app.platform import limits
from app.platform.errors import Refusal
from app.platform.rates.rate_limits import address_of
from app.rooms.routes.members import listed
from app.rooms.state.lobby import Lobby
from app.web.auth import SignedIn, Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api", tags=["identity"], responses=DOCUMENTED)

_ID = r"^[0-9A-Z]{1,32}$"


class Wanted(BaseModel):
    player_id: str | None = Field(None, pattern=_ID, description="A member of the room.")
    name: str | None = Field(
        None,
        max_length=limits.SEARCH_LENGTH,
        description="In place of `player_id`: their name, as the room shows it.",
    )


class Asked(Code):
    number: int = Field(description="To show to the person, who picks it on their other device.")
    expires_at: datetime


class Progress(BaseModel):
    status: requests.Status


class WaitingRequests(BaseModel):
    items: list[requests.Waiting]


class Answer(BaseModel):
    model_config = ConfigDict(strict=True)

    number: int | None = Field(description="Null says that the asker is a stranger.")


@router.post("/rooms/{code}/sign-in-requests", status_code=201)
async def ask_to_sign_in(
    request: Request, node: ThisNode, player: Visitor, code: str, body: Wanted
) -> Asked:
    """Asks that member's devices. Once one approves, the answer's `code` is a transfer pass."""
    room = await find_room(request, code, player, for_outsiders=True)
    node.rates.spend(limits.SIGN_IN_REQUESTS_PER_ADDRESS, "sign-in", address_of(request))
    node.rates.store(request)
    if body.name is not None:
        roster = Roster(await members_of(node.database, room.id))
        members = listed(roster, Lobby.from_stored(room.lobby))
        others = {each.id: each.name for each in members if not player or each.id != player.id}
        body.player_id = requests.member_named(others, body.name)
    if body.player_id is None:
        raise Refusal.BAD_REQUEST(field="player_id")
    return Asked(**(await requests.ask(node.database, room.id, body.player_id))._asdict())


@router.post("/sign-in-requests/check")
async def check_sign_in_request(node: ThisNode, body: Code) -> Progress:
    """Whether the request has been answered. Once it is approved, its `code` is a pass."""
    return Progress(status=await requests.status_of(node.database, body.code))


@router.get("/players/me/sign-in-requests")
async def list_sign_in_requests(node: ThisNode, player: SignedIn) -> WaitingRequests:
    """Those that wait for the caller's answer, latest first. A room's socket is sent them too."""
    waiting = await requests.waiting_requests(node.database, player.id)
    return WaitingRequests(items=waiting.get(player.id, []))


@router.put("/players/me/sign-in-requests/{request_id}")
async def answer_sign_in_request(
    node: ThisNode, player: Changing, request_id: Annotated[str, Path(pattern=_ID)], body: Answer
) -> Progress:
    """The asker's number approves it. Any other answer ends it."""
    return Progress(status=await requests.answer(node.database, player.id, request_id, body.number))
