"""Making a room, and what its code shows before anyone connects."""

import asyncio
from functools import lru_cache
from io import BytesIO
from typing import Literal

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from app.identity import players
from app.platform import limits
from app.platform.errors import Refusal
from app.platform.user_text import clean_room_name
from app.rooms.frames import BotSpeed
from app.rooms.state.absence import limit_for, time_counted
from app.rooms.state.lobby import Lobby
from app.rooms.state.settings import (
    CHALLENGE_SECONDS,
    ChallengeSeconds,
    Settings,
    TurnSeconds,
)
from app.rooms.store.presence import seen_in
from app.rooms.store.rooms import RoomRow, create_room
from app.web.auth import SignedIn, Visitor
from app.web.code_lookup import find_room, require_passphrase
from app.web.context import ThisNode, invite_url, node_of
from app.web.errors import DOCUMENTED
from engine.types import Json

router = APIRouter(prefix="/api/rooms", tags=["rooms"], responses=DOCUMENTED)


class RoomWanted(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    rules: Json | None = None
    turn_seconds: TurnSeconds = 90
    challenge_seconds: ChallengeSeconds = CHALLENGE_SECONDS
    bot_speed: BotSpeed = "normal"
    hints: bool = True
    name: str | None = None
    open_table: bool = False
    lowest_gives_way: bool = False
    passphrase: str | None = Field(None, description="Needed only if the site has one.")


class Invite(BaseModel):
    code: str
    invite_url: str


class RoomInfo(Invite):
    name: str | None
    open_table: bool
    game: str
    rules: Json
    host_name: str | None
    people: list[str] = Field(description="The names of those who are seated.")
    status: Literal["lobby", "playing"]
    free_seats: int
    lapsed_seats: int
    locked: bool


class Svg(Response):
    media_type = "image/svg+xml"


@router.post("", status_code=201)
async def make_room(request: Request, node: ThisNode, host: SignedIn, body: RoomWanted) -> Invite:
    """Makes a room, with the caller seated as its host."""
    require_passphrase(request, body.passphrase)
    chosen: Json = body.model_dump(exclude={"passphrase"}) | {"name": clean_room_name(body.name)}
    lobby = Lobby.new(host.id, Settings.chosen(**chosen))
    node.rates.spend(limits.ROOMS_PER_PLAYER, "room", host.id, refusal=Refusal.TOO_MANY_ROOMS)
    node.rates.store(request)
    code = await create_room(node.database, lobby.to_stored())
    return Invite(code=code, invite_url=invite_url(request, code))


@router.get("/{code}")
async def read_room(request: Request, player: Visitor, code: str) -> RoomInfo:
    """What an invitation shows: the room's game, rules, people and free seats."""
    return await describe(request, await find_room(request, code, player))


@router.get("/{code}/qr.svg", responses={200: {"content": {Svg.media_type: {}}}})
async def read_qr_code(request: Request, player: Visitor, code: str) -> Response:
    """The room's invite link as a QR code."""
    room = await find_room(request, code, player)
    return Svg(_invite_qr_code(invite_url(request, room.code)))


def qr_code(link: str) -> bytes:
    drawing = BytesIO()
    segno.make_qr(link).save(drawing, kind="svg", scale=8, light="#fff", xmldecl=False)
    return drawing.getvalue()


# Not for the links of passes, which are secrets that should not stay in memory.
_invite_qr_code = lru_cache(maxsize=256)(qr_code)


async def describe(request: Request, room: RoomRow) -> RoomInfo:
    lobby, node = Lobby.from_stored(room.lobby), node_of(request)
    settings, seating, host = lobby.settings, lobby.seating, lobby.roles.host
    if not room.is_playing:
        seating = seating.with_room_for(settings.table_sizes[-1])
    known, seen = await asyncio.gather(
        players.identities(node.database, {*filter(None, [host]), *seating.people}),
        seen_in(node.database, room.id),
    )
    now, timings = node.database.now(), request.app.state.timings
    gone = (
        now - seen[each].left_at(now, node.hub.started_at) for each in seen.keys() & seating.people
    )
    counted = (time_counted(each.total_seconds(), settings, node.downtime) for each in gone)
    lapse = limit_for(timings.lapse, settings, timings)
    names = {id: known[each.merged_into or id].name for id, each in known.items()}
    return RoomInfo(
        code=room.code,
        invite_url=invite_url(request, room.code),
        name=settings.name,
        open_table=settings.open_table,
        game=settings.game,
        rules=settings.rules,
        host_name=host and names[host],
        people=[name for each in seating.people if (name := names[each])],
        status="playing" if room.is_playing else "lobby",
        free_seats=seating.seats.count(None),
        lapsed_seats=sum(each >= lapse for each in counted),
        locked=lobby.door.admitted is not None,
    )
