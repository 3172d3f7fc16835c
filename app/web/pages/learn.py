"""The pages that teach a game: its rules, and its lesson."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.common.codes import ROOM_CODE_LENGTH, canonical
from app.common.errors import Refusal, RequestRefused
from app.store.database import Unavailable
from app.web.api.lessons import NamedGame
from app.web.api.rooms import RoomWanted, describe, make_room
from app.web.assets import assets
from app.web.auth import Visitor, identify, sign_up
from app.web.code_lookup import find_room
from app.web.context import ThisNode
from app.web.pages.rules_outline import guide_to
from app.web.pages.site import render

router = APIRouter(include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])


@page("/rules/{game}")
async def rules_page(request: Request, game: NamedGame, room: str = "") -> Response:
    """A room that can't be read costs the reader only its house rules."""
    info = problem = None
    if room:
        try:
            info = await describe(request, await find_room(request, room, await identify(request)))
        except RequestRefused as refused:
            problem = refused.said
        except Unavailable:
            problem = Refusal.UNAVAILABLE.say()
    guide = guide_to(game.id)
    return render(request, "rules.html", game=game.id, guide=guide, room=info, problem=problem)


@page("/learn/{game}")
async def lesson_page(request: Request, game: NamedGame, room: str = "") -> Response:
    code = canonical(room, ROOM_CODE_LENGTH)
    return render(request, "lesson.html", game=game.id, lesson=game.lesson, room_code=code)


@router.post("/learn/{game}")
async def play_a_bot(
    request: Request, node: ThisNode, player: Visitor, game: NamedGame
) -> Response:
    """The lesson's last tap. The room's page seats the bot and starts."""
    if player is None:
        words = assets().catalogue
        language = words.choose(request.headers.get("accept-language", ""))
        player, _ = await sign_up(request, words.say(language, "home.guest"))
    invite = await make_room(request, node, player, RoomWanted(game=game.id, turn_seconds=None))
    return RedirectResponse(f"{request.scope['root_path']}/r/{invite.code}#bots=easy,1", 303)
