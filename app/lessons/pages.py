"""A game's lesson, and its rules page, with the house rules of a room if one is named."""

from contextlib import suppress

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.lessons.routes import NamedGame, TaughtPreset
from app.lessons.rules_outline import load_outline
from app.platform.codes import ROOM_CODE_LENGTH, canonical
from app.platform.database import Unavailable
from app.platform.errors import RequestRefused
from app.rooms.routes.rooms import RoomWanted, describe, make_room
from app.rooms.state.lobby import Lobby
from app.web.auth import Visitor, identify, sign_up_as_guest
from app.web.code_lookup import find_room
from app.web.context import ThisNode
from app.web.errors import report_unavailable
from app.web.render import PageRouter, render
from engine.house_rules import declared

router = PageRouter()


@router.page("/learn/{game}")
async def lesson_page(
    request: Request, game: NamedGame, preset: TaughtPreset, room: str = ""
) -> Response:
    """With a `room` and no preset, it is in that room's rules."""
    lesson, is_seated = game.lessons[preset], False
    if room:
        # A room that can't be read costs the learner only what its rules would have added.
        with suppress(RequestRefused, Unavailable):
            player = await identify(request)
            lobby = Lobby.from_stored((await find_room(request, room, player)).lobby)
            is_seated = player is not None and player.id in lobby.seating.expected
            if "preset" not in request.query_params:
                lesson = game.lesson_for(lobby.settings.rules_for(game.id))
    return render(
        request,
        "lesson.html",
        game=game.id,
        lesson=lesson,
        presets=[*game.lessons],
        preset=preset,
        room_code=canonical(room, ROOM_CODE_LENGTH),
        is_seated=is_seated,
    )


@router.post("/learn/{game}")
async def play_a_bot(
    request: Request, node: ThisNode, player: Visitor, game: NamedGame, preset: TaughtPreset
) -> Response:
    """The lesson's last tap. The room's page seats the bot and starts."""
    player = player or await sign_up_as_guest(request)
    wanted = RoomWanted(game=game.id, rules=game.presets[preset], turn_seconds=None)
    invite = await make_room(request, node, player, wanted)
    return RedirectResponse(f"{request.scope['root_path']}/r/{invite.code}#bots=easy,1", 303)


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
