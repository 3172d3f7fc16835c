"""The page that signs a device in, with a transfer link or a recovery code."""

from fastapi import Request, Response

from app.web.auth import Visitor
from app.web.pages.render import render
from app.web.pages.router import PageRouter

router = PageRouter()


@router.page("/me/arrive")
async def arrival_page(request: Request, player: Visitor) -> Response:
    """The code stays in the fragment until a person presses a button, so a preview can't use it."""
    return render(request, "account/arrive.html", player=player)
