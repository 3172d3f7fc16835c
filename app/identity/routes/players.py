"""Signing up, which takes a name and nothing else."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.platform import limits
from app.web.auth import SignedIn, sign_up
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api/players", tags=["players"], responses=DOCUMENTED)


class Name(BaseModel):
    name: str = Field(description=f"Up to {limits.NAME_LENGTH} characters once it is trimmed.")


class Me(BaseModel):
    id: str
    name: str


class Profile(Me):
    face: int | None = Field(None, description="The id of their emblem, if they have chosen one.")


class NewPlayer(Me):
    token: str


@router.post("", status_code=201)
async def create_player(request: Request, body: Name) -> NewPlayer:
    """Makes a player, and sets the cookie that they are known by."""
    player, token = await sign_up(request, body.name)
    return NewPlayer(id=player.id, name=player.name, token=token)


@router.get("/me", response_model_exclude_none=True)
async def read_me(player: SignedIn) -> Profile:
    """The caller's id, name and face."""
    return Profile(id=player.id, name=player.name, face=player.face)
