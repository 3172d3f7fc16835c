"""A player's whole history as CSV."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from app.ledger.lookup import Wanted, find_matches
from app.ledger.matches import MatchRecord
from app.ledger.routes.spreadsheet import CSV, Cell, as_text, as_time, download
from app.platform import limits
from app.web.auth import SignedIn
from app.web.context import ThisNode, site_url
from app.web.errors import DOCUMENTED
from app.web.long_job import LongJob

router = APIRouter(prefix="/api/players/me", tags=["history"], responses=DOCUMENTED)

# Few enough that the rooms never wait long for the event loop.
_AT_ONCE = 50
# New columns go last, since a spreadsheet's formulas know the others by their places.
_COLUMNS = [
    *("started_utc", "ended_utc", "game", "status", "result", "total", "rounds", "with_bots"),
    *(f"opponent_{n}{part}" for n in range(1, 5) for part in ("", "_total")),
    *("link", "opponent_5", "opponent_5_total"),
]


@router.get("/matches.csv", response_class=Response, responses=CSV)
async def export_history(
    request: Request, node: ThisNode, player: SignedIn, slices: LongJob
) -> Response:
    """One row for each of the caller's matches, newest first."""
    node.rates.spend(limits.EXPORTS_PER_PLAYER, "export", player.id)
    rows: list[Sequence[Cell]] = [_COLUMNS]
    site, after = site_url(request), None
    while True:
        await slices.breathe()
        page, after = await find_matches(
            node.database, Wanted(player_id=player.id), after, _AT_ONCE
        )
        rows += [_row(match, player.id, site) for match in page]
        if after is None:
            return await download(request, "kaadi-matches.csv", rows)


def _row(match: MatchRecord, player_id: str, site: str) -> list[Cell]:
    # A merge during the export may have taken the line away.
    mine = next((line for line in match.lines if player_id in line.played_by), None)
    cells: dict[str, Cell] = {
        "started_utc": as_time(match.started_at),
        "ended_utc": as_time(match.ended_at),
        "game": match.game,
        "status": match.status,
        "result": mine.result if mine else None,
        "total": mine.points if mine else None,
        "rounds": len(match.scores),
        "with_bots": "yes" if match.with_bots else "no",
        "link": f"{site}/m/{match.id}",
    }
    others = [line for line in match.lines if line is not mine]
    # Those who were replaced come last, in what columns are left.
    others.sort(key=lambda line: (line.result == "replaced", line.seat))
    for number, line in enumerate(others, start=1):
        cells |= {f"opponent_{number}": as_text(line.name), f"opponent_{number}_total": line.points}
    return [cells.get(column) for column in _COLUMNS]
