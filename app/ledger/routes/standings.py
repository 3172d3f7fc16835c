"""Standings: a player's own, their record against each friend, and a room's."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.ledger import standings
from app.ledger.routes.matches import read_cursor, write_cursor
from app.platform import limits
from app.web.auth import SignedIn, Visitor
from app.web.code_lookup import find_room, readable_rooms
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api", tags=["history"], responses=DOCUMENTED)


class MyStandings(BaseModel):
    items: list[standings.Standing]


class BotRecords(BaseModel):
    items: list[standings.BotRecord]


class FriendPage(BaseModel):
    items: list[standings.Friend]
    next: str | None


class MyRooms(BaseModel):
    items: list[standings.RecentRoom]


class RoomStandings(BaseModel):
    items: list[standings.RoomTable]


@router.get("/players/me/standings")
async def read_my_standings(node: ThisNode, player: SignedIn) -> MyStandings:
    """The caller's matches, wins, points and streaks in each game."""
    return MyStandings(items=await standings.standings_of(node.database, player.id))


@router.get("/players/me/bots")
async def read_my_bot_records(node: ThisNode, player: SignedIn) -> BotRecords:
    """The caller's record against each level of bot that they have finished a match with."""
    return BotRecords(items=await standings.bot_records(node.database, player.id))


@router.get("/players/me/friends")
async def list_my_friends(node: ThisNode, player: SignedIn, cursor: str = "") -> FriendPage:
    """Everyone whom the caller has played, latest first, with the record against them."""
    after, size = read_cursor(cursor), limits.FRIENDS_PER_PAGE
    friends, last = await standings.friends_of(node.database, player.id, after, size)
    return FriendPage(items=friends, next=write_cursor(last))


@router.get("/players/me/rooms")
async def list_my_rooms(request: Request, node: ThisNode, player: SignedIn) -> MyRooms:
    """The rooms of the caller's last hundred matches, latest first."""
    recent = {room.code: room for room in await standings.recent_rooms(node.database, player.id)}
    readable = await readable_rooms(request, recent, player)
    return MyRooms(items=[recent[each.code] for each in readable])


@router.get("/rooms/{code}/standings")
async def read_room_standings(
    request: Request, node: ThisNode, player: Visitor, code: str
) -> RoomStandings:
    """The room's players in each game, ordered by wins and then by average."""
    room = await find_room(request, code, player)
    return RoomStandings(items=await standings.room_tables(node.database, room.id))
