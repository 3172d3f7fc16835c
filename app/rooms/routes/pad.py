"""The score pad's page, and all that it shows and needs in order to go on with no signal."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from app.ledger.entries import known_now, passed_names
from app.ledger.members import members_of
from app.ledger.participants import Roster
from app.ledger.tally import Entry, entries_of
from app.ledger.writing import SITTING_GAP
from app.platform import limits
from app.platform.database import Database
from app.rooms.commands.pad import is_open
from app.rooms.commands.tally import has_its_result, match_with_id
from app.rooms.routes.members import ShownMember, listed
from app.rooms.state.lobby import Lobby
from app.rooms.store.rooms import RoomRow
from app.web.auth import Visitor
from app.web.code_lookup import find_room_or_table
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED
from app.web.render import PageRouter, render
from engine.games import GAMES
from engine.real_cards import Scoring

router = APIRouter(prefix="/api/rooms/{code}", tags=["rooms"], responses=DOCUMENTED)
pages = PageRouter()


class PadMatch(BaseModel):
    id: str
    game: str
    open: bool = Field(description="The next round of its game is added to it.")
    idle_ms: int = Field(description="Since its last round was played.")
    entries: list[Entry] = Field(description="Its rounds in order, with those struck out.")


class PadFixture(BaseModel):
    room_code: str
    done: bool


class PadPage(BaseModel):
    name: str | None
    game: str
    scoring: dict[str, dict[str, Scoring]] = Field(description="By game, then by table size.")
    people: list[ShownMember]
    passed: dict[str, str] = Field(description="Who was given each name that was passed on.")
    match: PadMatch | None
    fixture: PadFixture | None = Field(None, description="Set at a tournament's table.")
    longest_idle_ms: int = Field(description="After this long with no round, a match is over.")


@pages.page("/pad")
async def blank_pad(request: Request) -> Response:
    """The page is the same for every room and reader, so that the service worker can keep it."""
    return render(request, "pad.html", games=list(GAMES), limits=limits)


@pages.page("/r/{code}/pad")
async def pad_page(request: Request, player: Visitor, code: str) -> Response:
    room = await find_room_or_table(request, code, player)
    address = f"{request.scope['root_path']}/r/{room.code}"
    if player is None:
        return RedirectResponse(address, 303)
    return await blank_pad(request) if code == room.code else RedirectResponse(f"{address}/pad")


@router.get("/pad")
async def read_room_pad(request: Request, node: ThisNode, player: Visitor, code: str) -> PadPage:
    """The latest match with real cards, who can play, and what a round can end in."""
    return await read_pad(node.database, await find_room_or_table(request, code, player))


async def read_pad(database: Database, room: RoomRow) -> PadPage:
    lobby = Lobby.from_stored(room.lobby)
    settings, pad, fixture, shown = lobby.settings, lobby.pad, lobby.fixture, None
    ledger_id = fixture.room_id if fixture else room.id
    roster = Roster(await members_of(database, ledger_id))
    rules = {game: settings.rules_for(game) for game in ([settings.game] if fixture else GAMES)}
    async with database.read() as connection:
        passed = await passed_names(connection, ledger_id)
        seated = await known_now(connection, ledger_id, lobby.seating.people) if fixture else []
        if match := await match_with_id(connection, pad.match_id if pad else None):
            idle = database.now() - (match.ended_at or match.started_at)
            shown = PadMatch(
                id=match.id,
                game=match.game,
                open=is_open(lobby, match, database.now()),
                idle_ms=round(idle.total_seconds() * 1000),
                entries=await entries_of(connection, match.room_id, match.id),
            )
            if shown.open and match.game != settings.game:
                rules[match.game] = match.parts[0].rules
    scoring = {}
    for game in map(GAMES.__getitem__, rules):
        own = game.rules.model_validate(rules[game.id])
        scoring[game.id] = {str(size): game.scoring(own, size) for size in game.players(own)}
    people = [each for each in listed(roster, lobby) if each.id not in passed]
    page = PadPage(
        name=settings.name,
        game=settings.game,
        scoring=scoring,
        people=people,
        passed=passed,
        match=shown,
        longest_idle_ms=round(SITTING_GAP.total_seconds() * 1000),
    )
    if fixture is not None:
        page.people = [each for player in seated for each in people if each.id == player]
        page.fixture = PadFixture(room_code=fixture.room_code, done=has_its_result(lobby, match))
    return page
