"""A game's rules page, with the house rules of a room if one is named."""

from fastapi import Request, Response

from app.lessons.routes import NamedGame
from app.lessons.rules_outline import load_outline
from app.platform.database import Unavailable
from app.platform.errors import RequestRefused
from app.rooms.routes.rooms import describe
from app.web.auth import identify
from app.web.code_lookup import find_room
from app.web.errors import report_unavailable
from app.web.render import render
from app.web.router import PageRouter
from engine.house_rules import declared

router = PageRouter()


@router.page("/rules/{game}")
async def rules_page(request: Request, game: NamedGame, room: str = "") -> Response:
    """A room that can't be read costs the reader only its house rules."""
    info = problem = None
    if room:
        try:
            info = await describe(request, await find_room(request, room, await identify(request)))
        except RequestRefused as refused:
            problem = refused.said
        except Unavailable as failure:
            problem = report_unavailable(failure).said
    return render(
        request,
        "rules.html",
        game=game.id,
        outline=load_outline(game.id),
        declared=declared(game.rules),
        room=info,
        problem=problem,
    )
