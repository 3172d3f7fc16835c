"""Making a tournament, entering it, running it and reading it."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from app.identity.players import Player
from app.ledger.routes.spreadsheet import CSV, Cell, as_text, download
from app.platform import limits
from app.platform.assets import compressed
from app.platform.codes import MATCH_ID_LENGTH, canonical
from app.platform.errors import Refusal
from app.platform.rates.rate_limits import address_of
from app.reminders.message import Reminder
from app.rooms.state.lobby import Lobby
from app.rooms.store.rooms import RoomRow
from app.tournaments import organising
from app.tournaments.board import Board, Honour, read_honours
from app.tournaments.organising import Organising
from app.tournaments.reading import room_code_of
from app.tournaments.routes.roles import require_host, require_member
from app.tournaments.tournament import Format
from app.web.auth import SignedIn, Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode, node_of
from app.web.errors import DOCUMENTED
from app.web.pacing import LongJob

router = APIRouter(prefix="/api", tags=["tournaments"], responses=DOCUMENTED)

_USUAL_SIZE, _USUAL_STAGES = 4, 3
_Number = Annotated[int, Path(ge=1, le=1000)]
_PlayerId = Annotated[str, Field(pattern=r"^[0-9A-Z]{1,32}$")]


class TournamentWanted(BaseModel):
    model_config = ConfigDict(strict=True)

    format: Format
    table_size: int | None = Field(None, description="The most at a table: 4, if the game allows.")
    stages: int | None = Field(None, ge=1, le=limits.STAGES, description="A league's: 3 if unset.")
    real_cards: bool = False


class Made(BaseModel):
    id: str


class Honours(BaseModel):
    items: list[Honour]


class Someone(BaseModel):
    player_id: _PlayerId


class Newcomer(Someone):
    swap_with: _PlayerId | None = Field(None, description="Who leaves the table in exchange.")


class Cards(BaseModel):
    model_config = ConfigDict(strict=True)

    real_cards: bool


@dataclass(frozen=True, slots=True)
class _Found:
    id: str
    room: RoomRow


async def _find(request: Request, node: ThisNode, player: Visitor, id: str) -> _Found:
    """A tournament is for whoever may read its room."""
    id = canonical(id, MATCH_ID_LENGTH) or ""
    async with node.database.read() as connection:
        code = await room_code_of(connection, id)
    return _Found(id, await find_room(request, code, player))


Found = Annotated[_Found, Depends(_find)]


async def _change(request: Request, node: ThisNode, player: SignedIn, found: Found) -> Organising:
    def charge(tables: int) -> None:
        # A table counts against no player's rooms, so the address answers for it.
        node.rates.spend(limits.TABLES_PER_ADDRESS, "table", address_of(request), cost=tables)
        node.rates.store(request, tables)

    node.rates.spend(limits.NIGHT_CHANGES_PER_PLAYER, "night", player.id)
    await require_member(node, found.room, player.id)
    wait = request.app.state.timings.table_wait
    return Organising(node.database, found.id, player.id, wait, charge)


Change = Annotated[Organising, Depends(_change)]


@router.post("/rooms/{code}/tournaments", status_code=201)
async def make_tournament(
    request: Request, node: ThisNode, player: SignedIn, code: str, body: TournamentWanted
) -> Made:
    """Makes a tournament, with the caller as its organiser. It is for the host or the owner."""
    room = await find_room(request, code, player)
    await require_host(node, room, player)
    sizes = Lobby.from_stored(room.lobby).settings.table_sizes
    size = min(_USUAL_SIZE, sizes[-1]) if body.table_size is None else body.table_size
    if size < sizes[0]:
        raise Refusal.TOO_FEW_PLAYERS(least=sizes[0])
    if size > sizes[-1]:
        raise Refusal.TOO_MANY_PLAYERS(most=sizes[-1])
    node.rates.spend(limits.ROOMS_PER_PLAYER, "room", player.id, refusal=Refusal.TOO_MANY_ROOMS)
    node.rates.store(request)
    stages = (body.stages or _USUAL_STAGES) if body.format == "league" else None
    shape = body.format, size, stages, body.real_cards
    made = await organising.create(node.database, room.id, player.id, *shape)
    node.herald.wake()
    return Made(id=made)


@router.get("/rooms/{code}/tournaments")
async def list_tournaments(request: Request, node: ThisNode, player: Visitor, code: str) -> Honours:
    """The room's latest tournaments and their champions, newest first."""
    room = await find_room(request, code, player)
    async with node.database.read() as connection:
        return Honours(items=await read_honours(connection, room.id))


@router.get("/tournaments/{id}", response_model=Board)
async def read_tournament(
    request: Request, node: ThisNode, found: Found, mark: int | None = None
) -> Response:
    """Its stages, every table's scores so far, and the ranking. With a bulletin's `board_mark` as
    `mark`, it may be as of that bulletin.
    """
    board = Response(await node.herald.board(found.id, mark), media_type="application/json")
    return compressed(request, board)


@router.get("/tournaments/{id}/ranking.csv", response_class=Response, responses=CSV)
async def export_ranking(
    request: Request, node: ThisNode, player: Visitor, found: Found
) -> Response:
    """The ranking, with each player's table and points in each stage."""
    asker = player.id if player else address_of(request)
    node.rates.spend(limits.EXPORTS_PER_PLAYER, "export", asker)
    board = Board.model_validate_json(await node.herald.board(found.id))
    head: list[Cell] = ["place", "player_id", "name", "share", "points"]
    rows: dict[str | None, list[Cell]] = {
        each.id: [each.place, each.id, as_text(each.name), each.share, each.points]
        for each in board.ranking
    }
    for number, stage in enumerate(board.stages, 1):
        head += [f"stage_{number}_table", f"stage_{number}_points"]
        played: dict[str | None, list[Cell]] = {
            player_id: [table.number, points]
            for table in stage.tables
            for player_id, points in zip(table.players, table.points, strict=True)
        }
        for each, row in rows.items():
            row += played.get(each, [None, None])
    return await download(request, "kaadi-tournament.csv", [head, *rows.values()])


@router.delete("/tournaments/{id}", status_code=204)
async def end_tournament(request: Request, change: Change) -> None:
    """The organiser ends it early, on the rounds that have been finished."""
    await change.end()
    await _tell_tables(request)


@router.put("/tournaments/{id}/entry", status_code=204)
async def enter(change: Change) -> None:
    """A member of the room enters. A league takes latecomers, from its next stage."""
    await change.enter()


@router.delete("/tournaments/{id}/entry", status_code=204)
async def withdraw(change: Change, player: SignedIn, player_id: str | None = None) -> None:
    """Withdraws the caller from the stages to come. The organiser may name someone else."""
    await change.withdraw(player_id or player.id)


@router.put("/tournaments/{id}/organiser", status_code=204)
async def hand_on(
    node: ThisNode, player: SignedIn, found: Found, change: Change, body: Someone
) -> None:
    """The organiser, or the room's owner, makes a member the organiser."""
    await require_member(node, found.room, body.player_id)
    owner = Lobby.from_stored(found.room.lobby).roles.owner
    mine = await require_member(node, found.room, player.id)
    await change.hand_on(body.player_id, is_owner=owner in mine)


@router.put("/tournaments/{id}/stages/{stage}", status_code=204)
async def seat_stage(
    request: Request, player: SignedIn, found: Found, change: Change, stage: _Number, _: LongJob
) -> None:
    """The organiser seats a stage, once the one before is over. Sending it again does nothing."""
    spend = partial(node_of(request).rates.pacer.work.spend, address_of(request))
    seated = await change.seat_stage(stage, Lobby.from_stored(found.room.lobby).settings, spend)
    await _tell_tables(request)
    _remind(request, found.room, seated, player)


@router.delete("/tournaments/{id}/stages/{stage}/tables/{table}", status_code=204)
async def end_table(request: Request, change: Change, stage: _Number, table: _Number) -> None:
    """The organiser ends a table on its finished rounds."""
    await change.end_table(stage, table)
    await _tell_tables(request)


@router.patch("/tournaments/{id}/stages/{stage}/tables/{table}", status_code=204)
async def choose_cards(
    request: Request, change: Change, stage: _Number, table: _Number, body: Cards
) -> None:
    """The organiser says whether a table that has scored no round plays with real cards."""
    await change.choose_cards(stage, table, body.real_cards)
    await _tell_tables(request)


@router.post("/tournaments/{id}/stages/{stage}/tables/{table}/players", status_code=204)
async def move_player(
    request: Request, found: Found, change: Change, stage: _Number, table: _Number, body: Newcomer
) -> None:
    """The organiser moves a member to a table. Both tables must have scored no round, and get
    new codes and a new deal.
    """
    await require_member(node_of(request), found.room, body.player_id)
    await change.move(body.player_id, stage, table, body.swap_with)
    await _tell_tables(request)


async def _tell_tables(request: Request) -> None:
    """Other nodes find out when they next poll."""
    node = node_of(request)
    node.herald.wake()
    node.hub.alarms.expect(node.database.now())
    await node.summaries.catch_up()


def _remind(request: Request, room: RoomRow, seated: list[str], organiser: Player) -> None:
    node, settings = node_of(request), Lobby.from_stored(room.lobby).settings
    worth = max(settings.turn_seconds or 0, 3600)
    reminder = Reminder("table", room.id, room.code, settings.name, settings.game, worth)
    live = node.hub.rooms.get(room.id)
    for player_id in seated:
        if player_id != organiser.id and not (live and live.is_looking(player_id)):
            node.reminders.send(player_id, reminder)
