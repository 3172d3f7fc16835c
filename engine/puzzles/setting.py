"""Finds puzzles in rounds that were really played."""

from bisect import bisect
from random import Random
from typing import Any

from engine.game import HouseRules
from engine.games import AnyGame, find_game
from engine.past_round import PastRound
from engine.puzzles import Puzzle, Puzzles
from engine.shuffle import Chance


def puzzles_of(game: AnyGame) -> Puzzles[Any]:
    if game.puzzles is None:
        raise ValueError(f"{game.id} has no puzzles.")
    return game.puzzles


def puzzles_in_round(game_id: str, seed: bytes, number: int) -> dict[int, Puzzle]:
    """By level, what turns up in one round of bots' play."""
    game, found = find_game(game_id), {}
    puzzles, rules, dice = puzzles_of(game), game.rules(), Random(seed + str(number).encode())
    bots = puzzles.tables[number % len(puzzles.tables)]
    table = PastRound(game, rules, len(bots), dice.randrange(len(bots)), Chance(seed, number))
    match = table.match
    while match.waiting_on:
        seat = match.waiting_on[0]
        move = game.bots[bots[seat]](match.sight(seat), dice)
        if puzzles.is_promising(move) and (difficulty := puzzles.difficulty(table.state)):
            level = 1 + bisect(puzzles.thresholds, difficulty)
            found[level] = posed(game.id, game.version, rules, table.state)
        match.play(seat, move)
    return found


def posed(game_id: str, version: int, rules: HouseRules, state: Any) -> Puzzle:
    """A round as it stands, as a puzzle for the seat on turn."""
    game = find_game(game_id, version)
    puzzles = puzzles_of(game)
    rules, position = rules.model_copy(update=puzzles.house_rules), puzzles.position(state)
    goal = puzzles.goal(game.from_position(rules, position, Chance(b"", 1)))
    return Puzzle(game.id, game.version, rules.model_dump(), position, goal)
