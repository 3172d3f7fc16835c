"""The registry of games."""

from typing import Any, TypeAlias

from engine import conquer, elewenjewe
from engine.game import Game
from engine.types import Json

AnyGame: TypeAlias = Game[Any, Any]

GAMES: dict[str, AnyGame] = {game.id: game for game in (elewenjewe.GAME, conquer.GAME)}


class UnknownVersion(ValueError):
    """The engine has the game, but not this version of its rules."""


def find_game(game_id: str, version: int | None = None) -> AnyGame:
    """The game that plays this version of the rules, or with None the current one."""
    if game_id not in GAMES:
        raise ValueError(f"There is no game called {game_id!r}. Choose from: {', '.join(GAMES)}.")
    current = GAMES[game_id]
    if version is None:
        return current
    for game in (current, *current.earlier_versions):
        if game.version == version:
            return game
    raise UnknownVersion(f"The rules of {game_id} have no version {version!r}.")


def rules_to_show(game_id: str, version: int, stored: Json) -> Json:
    """A stored match's house rules with every default, even if the match can't be played here."""
    try:
        return find_game(game_id, version).full_rules(stored)
    except UnknownVersion:
        return GAMES[game_id].full_rules(stored)
    except ValueError:
        return stored
