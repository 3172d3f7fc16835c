"""A player's whole history as CSV."""

import csv
import unicodedata
from datetime import datetime
from io import StringIO

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from app.common import limits
from app.store.history.lookup import Wanted, find_matches
from app.store.history.matches import MatchRecord
from app.web.assets import compressed
from app.web.auth import SignedIn
from app.web.context import ThisNode, site_url
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api/players/me", tags=["history"], responses=DOCUMENTED)

# Few enough that the rooms never wait long for the event loop.
_AT_ONCE = 50
_OPPONENTS = 4
_COLUMNS = [
    *("started_utc", "ended_utc", "game", "status", "result", "total", "rounds", "with_bots"),
    *(f"opponent_{n}{part}" for n in range(1, _OPPONENTS + 1) for part in ("", "_total")),
    "link",
]


@router.get("/matches.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export_history(request: Request, node: ThisNode, player: SignedIn) -> Response:
    """One row for each of the caller's matches, newest first."""
    node.rates.spend(limits.EXPORTS_PER_PLAYER, "export", player.id)
    sheet, site, after = StringIO(), site_url(request), None
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(_COLUMNS)
    while True:
        page, after = await find_matches(
            node.database, Wanted(player_id=player.id), after, _AT_ONCE
        )
        rows.writerows([*_row(match, player.id), f"{site}/m/{match.id}"] for match in page)
        if after is None:
            break
    # Without the byte order mark, Excel reads Ọláolúwa as Latin-1.
    response = Response(sheet.getvalue().encode("utf-8-sig"), media_type="text/csv")
    response.headers["Content-Disposition"] = 'attachment; filename="kaadi-matches.csv"'
    return await run_in_threadpool(compressed, request, response)


def as_text(name: str) -> str:
    """Keeps a spreadsheet from running a name as a formula.

    >>> as_text("=1+1"), as_text("Ada")
    ("'=1+1", 'Ada')
    """
    # Some spreadsheets skip what is invisible, or take full-width signs for plain ones.
    visible = "".join(each for each in name if unicodedata.category(each) != "Cf").lstrip()
    return f"'{name}" if unicodedata.normalize("NFKC", visible).startswith((*"=+-@",)) else name


def _row(match: MatchRecord, player_id: str) -> list[str | int]:
    held = [(each.former.id, each.seat) for each in match.handovers]
    held += [(each.id, each.seat) for each in match.players]
    last_person = {seat: person for person, seat in held if person is not None}
    # A merge can leave a player with two seats. This is the one that their standings count.
    seat = min(
        (seat for person, seat in held if person == player_id),
        key=lambda n: (last_person[n] != player_id, match.players[n].id != player_id, n),
        default=None,
    )
    if match.status != "finished" or seat is None:
        result = ""
    elif last_person[seat] != player_id:
        result = "replaced"
    else:
        result = "won" if seat in match.winners else "lost"
    opponents: list[str | int] = []
    for each in match.players:
        if each.seat != seat:
            opponents += [as_text(each.name or ""), match.totals[each.seat]]
    return [
        *(_time(match.started_at), _time(match.ended_at), match.game, match.status, result),
        "" if seat is None else match.totals[seat],
        len(match.scores),
        "yes" if match.with_bots else "no",
        *[*opponents, *[""] * 2 * _OPPONENTS][: 2 * _OPPONENTS],
    ]


def _time(moment: datetime | None) -> str:
    return "" if moment is None else f"{moment:%Y-%m-%d %H:%M:%S}"
