"""The registry of games."""

from typing import Any, TypeAlias

from engine import conquer, elewenjewe
from engine.game import Game

AnyGame: TypeAlias = Game[Any, Any]

GAMES: dict[str, AnyGame] = {game.id: game for game in (elewenjewe.GAME, conquer.GAME)}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise ValueError(f"There is no game called {game_id!r}. Choose from: {', '.join(GAMES)}.")
    return GAMES[game_id]
