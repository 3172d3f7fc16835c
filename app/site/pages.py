"""The pages that people open: home, a room and its invite, and what they see of an error."""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from app.identity.accounts import rename
from app.identity.players import Player, has_met_anyone
from app.ledger.members import members_of
from app.platform import limits
from app.platform.assets import assets, assets_of, language_of
from app.platform.user_text import clean_name
from app.rooms.routes.rooms import Invite, RoomInfo, describe
from app.rooms.state.lobby import Lobby
from app.rooms.store.memberships import has_missed_result
from app.rooms.store.rooms import RoomRow
from app.site.games import games_on_offer
from app.tournaments.nights import next_nights
from app.tournaments.reading import is_under_way
from app.web.auth import Visitor, sign_up
from app.web.code_lookup import find_room, is_hidden
from app.web.context import Node, ThisNode, invite_url, node_of, site_url
from app.web.render import PageRouter, render
from engine.types import Json

router = PageRouter()


class ShutDoor(Invite):
    locked: bool
    game: None = None
    name: None = None
    people: tuple[()] = ()


def error_page(request: Request, status: int, said: Json) -> Response:
    door, may_retry = request.path_params.get("code"), status in (429, 503)
    return render(request, "error.html", status=status, said=said, may_retry=may_retry, door=door)


@router.page("/")
async def home(request: Request, node: ThisNode, player: Visitor) -> Response:
    unnamed, games = await _is_unnamed(node, player), games_on_offer()
    return render(request, "home.html", player=player, unnamed=unnamed, games=games, limits=limits)


@router.page("/r/{code}")
async def room_page(request: Request, node: ThisNode, player: Visitor, code: str) -> Response:
    room = await find_room(request, f"/r/{code}", player, for_outsiders=True)
    if code != room.code:
        return _to_room(request, room.code, 308)
    unnamed = await _is_unnamed(node, player)
    is_invited = player is None or (
        unnamed and all(each.id != player.id for each in await members_of(node.database, room.id))
    )
    if player is None or is_invited:
        return await _invite(request, room, player)
    about = await _about(request, room, player)
    missed = await has_missed_result(node.database, room.id, player.id)
    return render(request, "room.html", unnamed=unnamed, missed=missed, **about)


class Guest(BaseModel):
    name: str


@router.post("/r/{code}", status_code=204)
async def accept_invite(
    request: Request, node: ThisNode, player: Visitor, code: str, guest: Guest
) -> None:
    """The invite's form. Someone who has signed in since it was shown stays who they are."""
    await find_room(request, code, player, for_outsiders=True)
    if player is None:
        await sign_up(request, guest.name)
    elif await _is_unnamed(node, player):
        node.rates.spend(limits.IDENTITY_CHANGES_PER_PLAYER, "identity", player.id)
        await rename(node.database, player.id, clean_name(guest.name))


async def _is_unnamed(node: Node, player: Player | None) -> bool:
    """They have only played bots, under the name that the home page gave them."""
    catalogue = assets(node.settings.locales).catalogue
    given = (catalogue.say(language, "home.guest") for language in catalogue.languages)
    if player is None or player.name not in given:
        return False
    return not await has_met_anyone(node.database, player.id)


async def _about(request: Request, room: RoomRow, player: Player | None) -> Json:
    """An outsider, such as a chat app that makes a preview, learns only what the door is like."""
    picture = site_url(request) + assets_of(request).url("icons/512.png")
    shown: ShutDoor | RoomInfo
    if await is_hidden(request, room, player):
        locked = Lobby.from_stored(room.lobby).door.admitted is not None
        shown = ShutDoor(code=room.code, invite_url=invite_url(request, room.code), locked=locked)
    else:
        shown = await describe(request, room)
    return {"room": shown, "picture": picture, "limits": limits}


async def _invite(request: Request, room: RoomRow, player: Player | None) -> Response:
    about, database = await _about(request, room, player), node_of(request).database
    has_tournament, night = False, None
    if isinstance(about["room"], RoomInfo):
        has_tournament = await is_under_way(database, room.id)
        # A chat app's preview has no reader's clock to go by, so it names the host's.
        if at := (await next_nights(database, [room.code])).get(room.code):
            night = assets_of(request).catalogue.say_time(language_of(request), at)
    about |= {"unnamed": False, "missed": False, "has_tournament": has_tournament, "night": night}
    return render(request, "invite.html", **about)


def _to_room(request: Request, code: str, status: int = 303) -> Response:
    return RedirectResponse(f"{request.scope['root_path']}/r/{code}", status)


@router.page("/join")
async def join(request: Request, player: Visitor, code: str = "") -> Response:
    """Takes a code as it was typed, or a whole pasted message."""
    return _to_room(request, (await find_room(request, code, player, for_outsiders=True)).code)


@router.page("/r/{text:path}")
async def mangled_link(request: Request, player: Visitor, text: str) -> Response:
    """A link that a chat app has run on past a slash. It must be the last route under /r/."""
    return await join(request, player, f"/r/{text}")
