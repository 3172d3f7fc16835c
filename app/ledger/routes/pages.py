"""The pages of history: mine, a match's and a room's."""

from fastapi import Request, Response

from app.identity.passes import has_recovery_code
from app.ledger.picture import result_picture
from app.ledger.routes.matches import MatchInPath
from app.platform import limits
from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode, site_url
from app.web.render import PageRouter, render
from engine.games import GAMES

router = PageRouter()
_COLUMNS = 6


@router.page("/me")
async def my_page(request: Request, node: ThisNode, player: Visitor) -> Response:
    if player is None:
        return render(request, "account/arrive.html", player=None)
    has_code = await has_recovery_code(node.database, player.id)
    return render(
        request, "history/me.html", player=player, has_code=has_code, games=GAMES, limits=limits
    )


@router.page("/m/{id}")
async def match_page(request: Request, player: Visitor, found: MatchInPath) -> Response:
    match = found.record()
    link = f"{site_url(request)}/m/{match.id}"
    return render(request, "history/match.html", player=player, match=match, link=link)


@router.page("/m/{id}/result.png")
async def match_picture(found: MatchInPath) -> Response:
    """For the link's preview."""
    # Briefly, since a merge or a place that is passed on can change a finished match.
    headers = {"Cache-Control": f"max-age={60 if found.match.status == 'playing' else 3600}"}
    lines = found.match.lines()
    shown = ([line for line in lines if line.rounds] or lines)[:_COLUMNS]
    picture = result_picture(tuple((line.points, line.result == "won") for line in shown))
    return Response(picture, headers=headers, media_type="image/png")


@router.page("/r/{code}/history")
async def room_history_page(request: Request, player: Visitor, code: str) -> Response:
    room = await find_room(request, code, player)
    code, name = room.code, room.lobby["settings"]["name"]
    return render(request, "history/room.html", player=player, games=GAMES, code=code, name=name)
