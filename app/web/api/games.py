"""The games on offer."""

from functools import cache

from fastapi import APIRouter
from pydantic import BaseModel, Field

from engine.games import GAMES, AnyGame
from engine.types import Json

router = APIRouter(prefix="/api/games", tags=["games"])


class GameInfo(BaseModel):
    id: str
    min_players: int
    max_players: int
    max_players_with: dict[str, int] = Field(description="By each rule that changes it when on.")
    presets: dict[str, Json]
    rules_schema: Json


@cache
def games_on_offer() -> list[GameInfo]:
    return [_info(game) for game in GAMES.values()]


def _info(game: AnyGame) -> GameInfo:
    sizes = game.players(game.rules())
    switches = (name for name, value in game.rules().model_dump().items() if value is False)
    most = {
        name: game.players(game.rules().model_copy(update={name: True}))[-1] for name in switches
    }
    return GameInfo(
        id=game.id,
        min_players=sizes[0],
        max_players=sizes[-1],
        max_players_with={name: each for name, each in most.items() if each != sizes[-1]},
        presets={name: game.full_rules(rules) for name, rules in game.presets.items()},
        rules_schema=game.rules.model_json_schema(),
    )


@router.get("")
async def list_games() -> list[GameInfo]:
    """Each game with its presets, the one to offer first leading, and its rules' JSON Schema."""
    return games_on_offer()
