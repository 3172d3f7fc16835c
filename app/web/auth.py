"""Knows a player by their cookie or their bearer token."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import APIKeyCookie, HTTPBearer
from starlette.requests import HTTPConnection

from app.identity import players
from app.identity.players import Player
from app.platform import limits
from app.platform.assets import assets_of, language_of
from app.platform.errors import Refusal
from app.platform.rates.rate_limits import address_of
from app.platform.user_text import clean_name
from app.web.context import node_of

COOKIE = "kaadi"


async def identify(client: HTTPConnection) -> Player | None:
    scheme, _, bearer = client.headers.get("authorization", "").partition(" ")
    by_cookie = scheme.lower() != "bearer"
    token = client.cookies.get(COOKIE) if by_cookie else bearer.strip()
    if not token:
        return None
    player = await players.player_with_token(node_of(client).database, token)
    if player is not None and player.banned_at is not None:
        raise Refusal.BANNED()
    if player is not None and by_cookie:
        remember(client, token)
    return player


async def sign_up(request: Request, typed_name: str) -> tuple[Player, str]:
    """A new player and their token, which the answer also sets as the cookie."""
    node, name = node_of(request), clean_name(typed_name)
    node.rates.spend(limits.SIGN_UPS_PER_ADDRESS, "sign-up", address_of(request))
    node.rates.store(request)
    player, token = await players.create_player(node.database, name)
    remember(request, token)
    return player, token


async def sign_up_as_guest(request: Request) -> Player:
    """For someone who has given no name, and is asked for one when they first meet a person."""
    name = assets_of(request).catalogue.say(language_of(request), "home.guest")
    return (await sign_up(request, name))[0]


def remember(client: HTTPConnection, token: str) -> None:
    """Has the answer set the cookie, for a year from now."""
    client.state.cookie = token


def forget(client: HTTPConnection) -> None:
    client.state.cookie = ""


async def _visitor(
    request: Request,
    # These two only put the ways to sign in into the OpenAPI schema.
    _bearer: Annotated[object, Depends(HTTPBearer(auto_error=False))],
    _cookie: Annotated[object, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
) -> Player | None:
    player = await identify(request)
    if player is not None:
        node_of(request).rates.spend(limits.REQUESTS_PER_PLAYER, "request", player.id)
    return player


async def _signed_in(player: Annotated[Player | None, Depends(_visitor)]) -> Player:
    if player is None:
        raise Refusal.NOT_SIGNED_IN()
    return player


Visitor = Annotated[Player | None, Depends(_visitor)]
SignedIn = Annotated[Player, Depends(_signed_in)]
