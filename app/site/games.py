"""The games on offer."""

from collections.abc import Iterator
from functools import cache

from fastapi import APIRouter
from pydantic import BaseModel

from engine.games import GAMES, AnyGame
from engine.house_rules import declared
from engine.types import Json

router = APIRouter(prefix="/api/games", tags=["games"])


class TableSize(BaseModel):
    """A house rule's value that changes how many may play."""

    rule: str
    value: bool | int | str
    max_players: int


class GameInfo(BaseModel):
    id: str
    min_players: int
    max_players: int
    max_players_with: list[TableSize]
    open_table: bool
    presets: dict[str, Json]
    rules_schema: Json

    @property
    def most_players(self) -> int:
        """Under any house rules."""
        return max([self.max_players, *(size.max_players for size in self.max_players_with)])


@cache
def games_on_offer() -> list[GameInfo]:
    return [_info(game) for game in GAMES.values()]


def _info(game: AnyGame) -> GameInfo:
    sizes = game.players(game.rules())
    return GameInfo(
        id=game.id,
        min_players=sizes[0],
        max_players=sizes[-1],
        max_players_with=[size for size in _table_sizes(game) if size.max_players != sizes[-1]],
        open_table=game.open_table,
        presets=game.full_presets,
        rules_schema=game.rules.model_json_schema(),
    )


def _table_sizes(game: AnyGame) -> Iterator[TableSize]:
    for rule in declared(game.rules):
        for value in rule.values or (False, True):
            sizes = game.players(game.rules().model_copy(update={rule.option: value}))
            yield TableSize(rule=rule.option, value=value, max_players=sizes[-1])


@router.get("")
async def list_games() -> list[GameInfo]:
    """Each game with its presets, the recommended one first, and its rules' JSON Schema."""
    return games_on_offer()
