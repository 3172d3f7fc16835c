"""The games on offer."""

from functools import cache

from fastapi import APIRouter
from pydantic import BaseModel

from app.rooms.state.lobby import full_rules
from engine.games import GAMES
from engine.types import Json

router = APIRouter(prefix="/api/games", tags=["games"])


class GameInfo(BaseModel):
    id: str
    min_players: int
    max_players: int
    presets: dict[str, Json]
    rules_schema: Json


@cache
def games_on_offer() -> list[GameInfo]:
    return [
        GameInfo(
            id=game.id,
            min_players=game.players[0],
            max_players=game.players[-1],
            presets={name: full_rules(game, rules) for name, rules in game.presets.items()},
            rules_schema=game.rules.model_json_schema(),
        )
        for game in GAMES.values()
    ]


@router.get("")
async def list_games() -> list[GameInfo]:
    """Each game with its presets, the one to offer first leading, and its rules' JSON Schema."""
    return games_on_offer()
