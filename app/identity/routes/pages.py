"""The pages about a player's own identity: signing a device in, and what is stored of them."""

import re

from fastapi import Request, Response

from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode
from app.web.render import PageRouter, render

router = PageRouter()


@router.page("/me/arrive")
async def arrival_page(request: Request, player: Visitor, room: str = "") -> Response:
    """The code stays in the fragment until a person presses a button, so a preview can't use it."""
    code = (await find_room(request, room, player, for_outsiders=True)).code if room else None
    return render(request, "account/arrive.html", player=player, room=code)


@router.page("/privacy")
async def privacy_page(request: Request, node: ThisNode) -> Response:
    """It does not ask who is reading, so that a banned player can find the contact."""
    settings = node.settings
    # The server makes no backups of Postgres. The compose stack does, and sets the variable.
    has_backups = not node.database.is_postgres or "backups_kept" in settings.model_fields_set
    return render(
        request,
        "privacy.html",
        idle_days=settings.sweep_days,
        backups=settings.backups_kept if has_backups else 0,
        contact=settings.contact,
        contact_url=_link_to(settings.contact or ""),
    )


def _link_to(contact: str) -> str | None:
    """
    >>> _link_to("ada@example.org"), _link_to("Ask Ada at the club")
    ('mailto:ada@example.org', None)
    """
    if re.fullmatch(r"https?://\S+", contact):
        return contact
    return f"mailto:{contact}" if re.fullmatch(r"[\w.+-]+@[\w.-]+", contact) else None
