"""Looking matches up."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from app.identity.players import identities
from app.ledger.lookup import Key, Wanted, find_part, find_parts
from app.ledger.records import Found, MatchRecord
from app.ledger.routes.search import narrow
from app.platform import limits
from app.platform.codes import MATCH_ID_LENGTH, PLAYER_ID_LENGTH, canonical
from app.platform.database import Database
from app.platform.errors import Refusal
from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED
from engine.games import GAMES

router = APIRouter(prefix="/api/matches", tags=["history"], responses=DOCUMENTED)

# An id that no player has, and so finds no match.
_NOBODY = "nobody"
# Any time outside these means the same, and could overflow on its way to UTC.
_EARLIEST, _LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})-([0-9A-Z]{1,32})(?:-([0-9]{1,17}))?")


def _bounded(time: datetime | None) -> datetime | None:
    return time and min(max(time.replace(tzinfo=time.tzinfo or UTC), _EARLIEST), _LATEST)


_Time = Annotated[
    datetime | None, BeforeValidator(lambda typed: typed or None), AfterValidator(_bounded)
]


class Filters(BaseModel):
    """One that is empty is not applied."""

    game: str = ""
    room: str = Field("", description="A room's code: all its matches, whoever played them.")
    opponent: str = Field("", description="A player's id.")
    since: _Time = Field(None, description="Started at this time or later.")
    before: _Time = Field(None, description="Started before this time.")
    q: str = Field(
        "",
        max_length=limits.SEARCH_LENGTH,
        description="A friend's, game's or room's name, a room's code, a match's id, or a link.",
    )
    cursor: str = Field("", description="The `next` of the page before.")


class MatchPage(BaseModel):
    items: list[MatchRecord]
    next: str | None


async def _match_in_path(node: ThisNode, id: str) -> Found:
    match_id = canonical(id, MATCH_ID_LENGTH)
    if match_id is None or (match := await find_part(node.database, match_id)) is None:
        raise Refusal.NO_SUCH_MATCH()
    return match


MatchInPath = Annotated[Found, Depends(_match_in_path)]


@router.get("")
async def list_matches(
    request: Request, node: ThisNode, player: Visitor, filters: Annotated[Filters, Query()]
) -> MatchPage:
    """The caller's matches, or with `room` all of that room's, newest first."""
    if player is None and not filters.room:
        raise Refusal.NOT_SIGNED_IN()
    if filters.game and filters.game not in GAMES:
        raise Refusal.UNKNOWN_GAME()
    after = read_cursor(filters.cursor)
    wanted = Wanted(
        player_id=player.id if player else _NOBODY,
        room_id=(await find_room(request, filters.room, player)).id if filters.room else None,
        game=filters.game or None,
        opponent_id=await _known_as(node.database, filters.opponent) if filters.opponent else None,
        since=filters.since,
        before=filters.before,
    )
    sought = await narrow(request, player, wanted, filters.q)
    if isinstance(sought, Wanted):
        items, last = await find_parts(node.database, sought, after, limits.MATCHES_PER_PAGE)
        return MatchPage(items=[each.record() for each in items], next=write_cursor(last))
    match = None if sought is None else await find_part(node.database, sought)
    return MatchPage(items=[] if match is None else [match.record()], next=None)


@router.get("/{id}")
async def read_match(match: MatchInPath) -> MatchRecord:
    """One match, for anyone who has its id."""
    return match.record()


async def _known_as(database: Database, typed_id: str) -> str:
    """The id that a player has now, after any merge."""
    player_id = canonical(typed_id, PLAYER_ID_LENGTH) or _NOBODY
    known = (await identities(database, [player_id])).get(player_id)
    return (known and known.merged_into) or player_id


def write_cursor(key: Key | None) -> str | None:
    """A page's `next`: the key of its last item, which stays right however many are added."""
    return None if key is None else f"{(key.at - _EARLIEST) // _TICK}-{key.id}-{key.part}"


def read_cursor(cursor: str) -> Key | None:
    if not cursor:
        return None
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise Refusal.BAD_REQUEST(field="cursor")
    return Key(_EARLIEST + int(parts[1]) * _TICK, parts[2], int(parts[3] or 0))
