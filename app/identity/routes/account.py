"""A player's own identity: its name, carrying it to another device, and its end."""

from base64 import b64encode
from datetime import datetime
from textwrap import wrap
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, ConfigDict, Field

from app.identity import accounts, passes
from app.identity.players import Player, hash_secret
from app.identity.routes.players import Me, NewPlayer, Profile
from app.ledger.lookup import count_matches
from app.platform import limits
from app.platform.codes import canonical
from app.platform.database import Database
from app.platform.errors import Refusal
from app.platform.user_text import clean_name
from app.reminders.subscriptions import move_subscription
from app.rooms.routes.rooms import qr_code
from app.web.auth import SignedIn, Visitor, forget, remember
from app.web.code_lookup import count_wrong_guess, is_guessing
from app.web.context import ThisNode, node_of, site_url
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api", tags=["identity"], responses=DOCUMENTED)


class Changes(BaseModel):
    name: str | None = Field(None, description=f"Up to {limits.NAME_LENGTH} characters.")
    face: int | None = Field(
        None, strict=True, ge=0, le=255, description="An emblem's id, or null for none."
    )


class Code(BaseModel):
    model_config = ConfigDict(strict=True)

    code: str


class Transfer(Code):
    url: str = Field(description="Holds the code in its fragment, which no request carries.")
    qr: str = Field(description="The link's QR code, as a data: URL.")
    expires_at: datetime


class Side(BaseModel):
    """What tells two players apart when their names don't."""

    face: int | None
    matches: int
    last_played: datetime | None


class PassInfo(Me):
    kind: passes.Kind
    sides: list[Side] | None = Field(
        None,
        exclude_if=lambda value: value is None,
        description="For a caller who is someone else: the caller, and then the pass's owner.",
    )


class Attempt(Code):
    key: str | None = Field(
        None,
        min_length=16,
        max_length=64,
        description="A secret of the caller's. With the same one, a used transfer works again.",
    )


class Arrival(Attempt):
    merge: bool | None = Field(
        None, description="Whether the caller's identity joins the pass's, or is left behind."
    )


async def _changing(node: ThisNode, player: SignedIn) -> Player:
    node.rates.spend(limits.IDENTITY_CHANGES_PER_PLAYER, "identity", player.id)
    return player


Changing = Annotated[Player, Depends(_changing)]


@router.patch("/players/me", response_model_exclude_none=True)
async def change_me(node: ThisNode, player: Changing, body: Changes) -> Profile:
    """Changes the name, the face or both."""
    if body.name is None and "face" not in body.model_fields_set:
        raise Refusal.BAD_REQUEST(field="name")
    name, face = player.name, player.face
    if body.name is not None:
        await accounts.rename(node.database, player.id, name := clean_name(body.name))
    if "face" in body.model_fields_set:
        await accounts.choose_face(node.database, player.id, face := body.face)
    return Profile(id=player.id, name=name, face=face)


@router.delete("/players/me", status_code=204)
async def delete_me(request: Request, node: ThisNode, player: Changing) -> None:
    """Removes the name, signs out every device and gives up all seats. Scores stay."""
    await accounts.delete_player(node.database, player.id)
    forget(request)


@router.delete("/players/me/other-devices", status_code=204)
async def sign_out_other_devices(node: ThisNode, player: Changing) -> None:
    """Every token but this request's stops working, with its sockets, and so does a transfer."""
    await accounts.sign_out_others(node.database, player.id, player.device)
    # The other nodes do the same at their next poll.
    await node.hub.devices.close_signed_out([player.id])


@router.post("/players/me/transfer", status_code=201)
async def make_transfer_link(request: Request, node: ThisNode, player: Changing) -> Transfer:
    """A pass that works once, for ten minutes. It replaces the last one."""
    expires_at = node.database.now() + passes.TRANSFER_LIFE
    code = await passes.issue_pass(node.database, player.id, "transfer", expires_at)
    url = f"{site_url(request)}/me/arrive#{code}"
    qr = f"data:image/svg+xml;base64,{b64encode(qr_code(url)).decode()}"
    return Transfer(code=_grouped(code), url=url, qr=qr, expires_at=expires_at)


@router.post("/players/me/recovery", status_code=201)
async def make_recovery_code(node: ThisNode, player: Changing) -> Code:
    """A pass that works until the next one is made."""
    return Code(code=_grouped(await passes.issue_pass(node.database, player.id, "recovery", None)))


@router.post("/passes/check")
async def check_pass(request: Request, node: ThisNode, player: Visitor, body: Attempt) -> PassInfo:
    """Whose pass this is. It is not used up."""
    _, (kind, owner) = await _find(request, body)
    sides = None
    if player is not None and player.id != owner.id:
        sides = [await _side(node.database, each) for each in (player, owner)]
    return PassInfo(id=owner.id, name=owner.name, kind=kind, sides=sides)


@router.post("/passes/use")
async def use_pass(request: Request, node: ThisNode, player: Visitor, body: Arrival) -> NewPlayer:
    """Signs in as the pass's owner. A caller who is someone else must say whether to `merge`."""
    code, found = await _find(request, body)
    owner = found.owner
    if player is not None and player.id != owner.id and body.merge is None:
        raise Refusal.ALREADY_SIGNED_IN(name=player.name)
    await _changing(node, owner)
    node.rates.store(request)
    merging = player if body.merge else None
    token = await passes.use_pass(node.database, code, body.key, found, merging)
    if merging is not None and merging.id != owner.id:
        await node.summaries.catch_up(merging.id)
    if player is not None:
        await move_subscription(node.database, player.device, hash_secret(token))
    remember(request, token)
    return NewPlayer(id=owner.id, name=owner.name, token=token)


async def _find(request: Request, attempt: Attempt) -> tuple[str, passes.Pass]:
    if is_guessing(request):
        raise Refusal.TOO_MANY_GUESSES()
    code = canonical(attempt.code.rpartition("#")[2], passes.PASS_LENGTH)
    database = node_of(request).database
    if code is None or (found := await passes.find_pass(database, code, attempt.key)) is None:
        count_wrong_guess(request)
        raise Refusal.NO_SUCH_PASS()
    return code, found


async def _side(database: Database, player: Player) -> Side:
    matches, last_played = await count_matches(database, player.id)
    return Side(face=player.face, matches=matches, last_played=last_played)


def _grouped(code: str) -> str:
    return "-".join(wrap(code, 4))
