"""Leads to a room from text with its code somewhere in it."""

from fastapi import Request, Response

from app.site.pages import to_room
from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.router import PageRouter

router = PageRouter()


@router.page("/join")
async def join(request: Request, player: Visitor, code: str = "") -> Response:
    """Takes a code as it was typed, or a whole pasted message."""
    return to_room(request, (await find_room(request, code, player)).code)


@router.page("/r/{text:path}")
async def mangled_link(request: Request, player: Visitor, text: str) -> Response:
    """A link that a chat app has run on past a slash. It must be the last route under /r/."""
    return to_room(request, (await find_room(request, f"/r/{text}", player)).code)
