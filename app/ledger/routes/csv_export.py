"""A player's whole history as CSV."""

from fastapi import APIRouter, Request, Response

from app.ledger.lookup import Wanted, find_parts
from app.ledger.match import own_lines
from app.ledger.records import Found
from app.ledger.routes.spreadsheet import CSV, Cell, as_text, as_time, download
from app.platform import limits
from app.web.auth import SignedIn
from app.web.context import ThisNode, site_url
from app.web.errors import DOCUMENTED
from app.web.pacing import LongJob

router = APIRouter(prefix="/api/players/me", tags=["history"], responses=DOCUMENTED)

# Few enough that the rooms never wait long for the event loop.
_AT_ONCE = 50
_COLUMNS = ("started_utc", "ended_utc", "game", "status", "result", "total", "rounds", "with_bots")
# Each has two columns, and an evening at an open table may need more.
_USUAL_OPPONENTS = 5


@router.get("/matches.csv", response_class=Response, responses=CSV)
async def export_history(
    request: Request, node: ThisNode, player: SignedIn, slices: LongJob
) -> Response:
    """One row for each of the caller's matches, newest first."""
    node.rates.spend(limits.EXPORTS_PER_PLAYER, "export", player.id)
    rows: list[dict[str, Cell]] = []
    site, after = site_url(request), None
    while True:
        await slices.breathe()
        page, after = await find_parts(node.database, Wanted(player_id=player.id), after, _AT_ONCE)
        rows += [_row(each, player.id, site) for each in page if each.part.id == each.match.id]
        if after is None:
            break
    most = max([_USUAL_OPPONENTS, *(sum(name.endswith("_total") for name in row) for row in rows)])
    opponents = (f"opponent_{n}{end}" for n in range(1, most + 1) for end in ("", "_total"))
    columns = [*_COLUMNS, *opponents, "practice", "link", "real_cards"]
    cells = [list(map(row.get, columns)) for row in rows]
    return await download(request, "kaadi-matches.csv", [columns, *cells])


def _row(found: Found, player_id: str, site: str) -> dict[str, Cell]:
    match, lines = found.match, found.match.lines()
    # A merge during the export may have taken the line away.
    mine = own_lines(lines).get(player_id)
    cells: dict[str, Cell] = {
        "started_utc": as_time(match.started_at),
        "ended_utc": as_time(match.ended_at),
        "game": match.game,
        "status": match.status,
        "result": mine.result if mine else None,
        "total": mine.points if mine else None,
        "rounds": len(match.rounds),
        "with_bots": "yes" if match.with_bots else "no",
        "practice": "yes" if match.practice else "no",
        "real_cards": "yes" if match.real_cards else "no",
        "link": f"{site}/m/{match.id}",
    }
    others = sorted(lines, key=lambda line: (line.is_replaced, line.seat))
    for number, line in enumerate((each for each in others if each is not mine), start=1):
        name = as_text(found.roster.persona(line.participant).name)
        cells |= {f"opponent_{number}": name, f"opponent_{number}_total": line.points}
    return cells
