"""The page that signs a device in, with a pass or as a member of a room."""

from fastapi import Request, Response

from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.pages.render import render
from app.web.pages.router import PageRouter

router = PageRouter()


@router.page("/me/arrive")
async def arrival_page(request: Request, player: Visitor, room: str = "") -> Response:
    """The code stays in the fragment until a person presses a button, so a preview can't use it."""
    code = (await find_room(request, room, player)).code if room else None
    return render(request, "account/arrive.html", player=player, room=code)
