"""The pages of history: mine, a match's and a room's."""

from fastapi import Request, Response

from app.identity.passes import has_recovery_code
from app.ledger.picture import result_picture
from app.ledger.routes.matches import MatchInPath
from app.platform import limits
from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode, site_url
from app.web.render import render
from app.web.router import PageRouter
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
async def match_page(request: Request, player: Visitor, match: MatchInPath) -> Response:
    link = f"{site_url(request)}/m/{match.id}"
    return render(request, "history/match.html", player=player, match=match, link=link)


@router.page("/m/{id}/result.png")
async def match_picture(match: MatchInPath) -> Response:
    """For the link's preview."""
    seconds = 60 if match.status == "playing" or match.evening else 30 * 24 * 3600
    headers = {"Cache-Control": f"max-age={seconds}"}
    lines = match.evening.lines if match.evening else match.lines
    picture = result_picture(tuple(line.points for line in lines[:_COLUMNS]))
    return Response(picture, headers=headers, media_type="image/png")


@router.page("/r/{code}/history")
async def room_history_page(request: Request, player: Visitor, code: str) -> Response:
    room = await find_room(request, code, player)
    code, name = room.code, room.lobby.get("name")
    return render(request, "history/room.html", player=player, games=GAMES, code=code, name=name)
