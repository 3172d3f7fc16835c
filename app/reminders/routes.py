"""A device's push subscription, and the reminders that a player wants from each room."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from app.identity.routes.account import Changing
from app.platform import limits
from app.platform.assets import language_of
from app.platform.errors import Refusal
from app.reminders import subscriptions as reminders
from app.web.auth import SignedIn
from app.web.code_lookup import find_room
from app.web.context import ThisNode, site_url
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api", tags=["reminders"], responses=DOCUMENTED)


class BrowserKeys(BaseModel):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class PushSubscription(BaseModel):
    endpoint: str = Field(max_length=limits.ENDPOINT_LENGTH)
    keys: BrowserKeys


class PushState(BaseModel):
    key: str | None = Field(description="The key to subscribe with. Null if reminders are off.")
    endpoint: str | None = Field(description="This device's, if it has subscribed.")


class Choices(BaseModel):
    model_config = ConfigDict(strict=True)

    friends: bool = Field(True, description="Friends have sat down, or are calling the table.")
    turn: bool = Field(True, description="It is the caller's turn, or they have been nudged.")
    time: bool = Field(True, description="The caller's time is nearly up.")


@router.get("/players/me/push")
async def read_subscription(node: ThisNode, player: SignedIn) -> PushState:
    """The site's `applicationServerKey`, null if reminders are off, and this device's endpoint."""
    keys = await node.push.keys() if node.settings.allowed_push_origins else None
    stored = await reminders.subscriptions_of(node.database, player.id)
    endpoint = next((each.endpoint for each in stored if each.device == player.device), None)
    return PushState(key=keys.public_key if keys else None, endpoint=endpoint)


@router.put("/players/me/push", status_code=204)
async def subscribe(
    request: Request, node: ThisNode, player: Changing, body: PushSubscription
) -> None:
    """Replaces this device's subscription. Its reminders are in the language of this request."""
    if not node.settings.allowed_push_origins.allow(body.endpoint):
        raise Refusal.UNKNOWN_PUSH_SERVICE()
    if not await node.push.can_encrypt_for(body.keys.p256dh):
        raise Refusal.BAD_REQUEST(field="keys.p256dh")
    node.rates.store(request)
    subscription = reminders.Subscription(
        device=player.device,
        endpoint=body.endpoint,
        p256dh=body.keys.p256dh,
        auth=body.keys.auth,
        language=language_of(request),
        site=_host_name(site_url(request)),
    )
    await reminders.subscribe(node.database, player.id, subscription)


@router.delete("/players/me/push", status_code=204)
async def unsubscribe(node: ThisNode, player: Changing) -> None:
    """Ends this device's reminders. The player's other devices keep theirs."""
    await reminders.unsubscribe(node.database, player.device)


@router.get("/rooms/{code}/reminders")
async def read_choices(request: Request, node: ThisNode, player: SignedIn, code: str) -> Choices:
    """Which reminders the caller wants from this room."""
    room = await find_room(request, code, player)
    return Choices(**(await reminders.choices_of(node.database, player.id, room.id))._asdict())


@router.put("/rooms/{code}/reminders")
async def choose(
    request: Request, node: ThisNode, player: Changing, code: str, body: Choices
) -> Choices:
    """Sets those choices for all of the caller's devices. One that is left out is true."""
    room = await find_room(request, code, player)
    node.rates.store(request)
    await reminders.choose(node.database, player.id, room.id, reminders.Choices(**dict(body)))
    return body


def _host_name(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "localhost")[:253]
    except ValueError:
        return "localhost"
