"""The pages that people open: home, a room and its invite, and what they see of an error."""

import json
import re
from urllib.parse import parse_qs

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.common import limits
from app.common.errors import RequestRefused
from app.web.api.games import games_on_offer
from app.web.api.rooms import RoomInfo, describe
from app.web.assets import assets
from app.web.auth import Visitor, sign_up
from app.web.code_lookup import find_room
from app.web.context import site_url
from app.web.pages.render import render
from app.web.pages.router import PageRouter
from engine.types import Json

router = PageRouter()


def error_page(request: Request, status: int, said: Json) -> Response:
    return render(request, "error.html", status=status, said=said, may_retry=status in (429, 503))


@router.page("/")
async def home(request: Request, player: Visitor) -> Response:
    return render(request, "home.html", player=player, games=games_on_offer(), limits=limits)


@router.page("/join")
async def join(request: Request, player: Visitor, code: str = "") -> Response:
    """Takes a code as it was typed, or a whole pasted link."""
    typed = re.split(r"[/?#]", code.rpartition("/r/")[2])[0]
    return _to_room(request, (await find_room(request, typed, player)).code)


@router.page("/r/{code}")
async def room_page(request: Request, player: Visitor, code: str) -> Response:
    room = await find_room(request, code, player)
    if code != room.code:
        return _to_room(request, room.code, 308)
    template = "invite.html" if player is None else "room.html"
    return render(request, template, **_about(request, await describe(request, room)))


@router.post("/r/{code}")
async def accept_invite(request: Request, player: Visitor, code: str) -> Response:
    """The invite's form. The page that follows takes the seat, over the socket."""
    room = await find_room(request, code, player)
    form = parse_qs((await request.body()).decode(errors="replace"))
    if player is None:
        name = form.get("name", [""])[0]
        try:
            await sign_up(request, name)
        except RequestRefused as refused:
            about = _about(request, await describe(request, room))
            return render(request, "invite.html", status=422, said=refused.said, name=name, **about)
    return _to_room(request, room.code + ("" if "watch" in form else "#sit"))


@router.page("/manifest.json")
async def manifest(request: Request) -> Response:
    """Makes the site installable as an app."""
    static, root = assets(), request.scope["root_path"]
    icons = [
        {
            "src": root + static.url(f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    app = {
        "name": "Kaadi",
        "start_url": f"{root}/",
        "display": "standalone",
        "background_color": "#1c2564",
        "theme_color": "#1c2564",
        "icons": icons,
    }
    headers = {"Cache-Control": "max-age=3600"}
    return Response(json.dumps(app), headers=headers, media_type="application/manifest+json")


def _about(request: Request, room: RoomInfo) -> Json:
    picture = site_url(request) + assets().url("icons/512.png")
    presets = {game.id: game.presets for game in games_on_offer()}
    return {"room": room, "picture": picture, "presets": presets, "limits": limits}


def _to_room(request: Request, code: str, status: int = 303) -> Response:
    return RedirectResponse(f"{request.scope['root_path']}/r/{code}", status)
