"""The page of a game's interactive lesson."""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.lessons.routes import NamedGame, TaughtPreset
from app.platform.assets import assets_of, language_of
from app.platform.codes import ROOM_CODE_LENGTH, canonical
from app.rooms.routes.rooms import RoomWanted, make_room
from app.web.auth import Visitor, sign_up
from app.web.context import ThisNode
from app.web.render import render
from app.web.router import PageRouter

router = PageRouter()


@router.page("/learn/{game}")
async def lesson_page(
    request: Request, game: NamedGame, preset: TaughtPreset, room: str = ""
) -> Response:
    code = canonical(room, ROOM_CODE_LENGTH)
    return render(
        request, "lesson.html", game=game.id, lessons=game.lessons, preset=preset, room_code=code
    )


@router.post("/learn/{game}")
async def play_a_bot(
    request: Request, node: ThisNode, player: Visitor, game: NamedGame, preset: TaughtPreset
) -> Response:
    """The lesson's last tap. The room's page seats the bot and starts."""
    if player is None:
        name = assets_of(request).catalogue.say(language_of(request), "home.guest")
        player, _ = await sign_up(request, name)
    wanted = RoomWanted(game=game.id, rules=game.presets[preset], turn_seconds=None)
    invite = await make_room(request, node, player, wanted)
    return RedirectResponse(f"{request.scope['root_path']}/r/{invite.code}#bots=easy,1", 303)
