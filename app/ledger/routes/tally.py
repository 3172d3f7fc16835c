"""A room's tally, and all that it adds up as CSV."""

from datetime import datetime

from fastapi import APIRouter, Request, Response

from app.ledger.participants import Participant
from app.ledger.routes.spreadsheet import CSV, Cell, as_text, as_time, download
from app.ledger.tally import Entry, Period, Tally, entries_in, read_tally, scores_in
from app.platform import limits
from app.platform.rates.rate_limits import address_of
from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode, site_url
from app.web.errors import DOCUMENTED
from app.web.pacing import LongJob

router = APIRouter(prefix="/api/rooms/{code}", tags=["history"], responses=DOCUMENTED)

_COLUMNS = (
    *("time_utc", "kind", "season", "sitting", "game", "round", "player_id", "name", "bot"),
    *("points", "note", "entered_by", "passed_from", "link"),
    *("real_cards", "struck_by", "struck_points"),
)


@router.get("/tally")
async def read_room_tally(
    request: Request, node: ThisNode, player: Visitor, code: str, period: Period = "all"
) -> Tally:
    """Points by person. Every finished round counts, unless its match was practice."""
    room = await find_room(request, code, player)
    return await read_tally(node.database, room.id, period)


@router.get("/tally.csv", response_class=Response, responses=CSV)
async def export_room(
    request: Request, node: ThisNode, player: Visitor, slices: LongJob, code: str
) -> Response:
    """One row for each seat in each finished round, and for each entry, newest first."""
    room = await find_room(request, code, player)
    asker = player.id if player else address_of(request)
    node.rates.spend(limits.EXPORTS_PER_PLAYER, "export", asker)
    site = site_url(request)
    rows = []
    for entry in await entries_in(node.database, room.id):
        await slices.breathe()
        rows += _entry_rows(entry)
    async for score, show in scores_in(node.database, room.id):
        await slices.breathe()
        rows.append(
            _row(
                score.ended_at,
                Participant(**show(score.participant)),
                **{name: getattr(score, name) for name in ("season", "sitting", "game")},
                round=score.last_seq if score.real_cards else score.round,
                real_cards="yes" if score.real_cards else "no",
                entered_by=score.entered_by and as_text(show(score.entered_by)["name"]),
                kind="round",
                points=score.points,
                link=f"{site}/m/{score.part_id}",
            )
        )
    rows.sort(key=lambda row: row[0], reverse=True)
    return await download(request, "kaadi-tally.csv", [_COLUMNS, *(row for _, row in rows)])


def _entry_rows(entry: Entry) -> list[tuple[datetime, list[Cell]]]:
    """What is struck out has a column of its own, so that `points` adds up to the tally."""
    cells: dict[str, Cell] = entry.model_dump(include={"kind", "season", "game"}) | {
        "note": as_text(entry.note),
        "entered_by": as_text(entry.entered_by.name),
        "passed_from": as_text(entry.former.name) if entry.former else None,
        "real_cards": "yes" if entry.match_id else None,
        "struck_by": as_text(entry.struck_by.name) if entry.struck_by else None,
    }
    column = "struck_points" if entry.struck else "points"
    gains: list[tuple[Participant | None, int | None]]
    gains = [(each, each.points) for each in entry.scores] or [(entry.player, entry.points)]
    return [_row(entry.entered_at, who, **cells, **{column: points}) for who, points in gains]


def _row(at: datetime, player: Participant | None, **cells: Cell) -> tuple[datetime, list[Cell]]:
    cells["time_utc"] = as_time(at)
    if player is not None:
        cells |= {"player_id": player.id, "name": as_text(player.name), "bot": player.bot}
    return at, [cells.get(column) for column in _COLUMNS]
