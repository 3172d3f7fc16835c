"""Plays a try at a puzzle, against perfect replies."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.games import find_game
from engine.match import Match
from engine.puzzles import SOLVER, Puzzle
from engine.puzzles.setting import puzzles_of
from engine.refusals import MoveRefusal
from engine.shuffle import Chance
from engine.types import Json

Status = Literal["playing", "solved", "failed"]


class Try(NamedTuple):
    status: Status
    # The table after the solver's last move, and after each reply to it.
    scenes: list[Json]
    # Every move so far, as `{seat, move}`.
    line: list[Json]
    # Why it has failed.
    why: Json | None = None


class Board:
    """A puzzle's table, after the moves of `line`."""

    def __init__(self, puzzle: Puzzle, line: Iterable[Json] = ()) -> None:
        game = find_game(puzzle.game, puzzle.rules_version)
        rules = game.rules.model_validate(puzzle.rules | {"rounds": 1})
        self.puzzles = puzzles_of(game)
        self.state = game.from_position(rules, puzzle.position, Chance(b"", 1))
        self.match = Match(game, rules, b"", self.state)
        self.line: list[Json] = []
        for made in line:
            self.play(made["seat"], made["move"])

    def play(self, seat: int, move: Json) -> Json:
        """Makes a move, and gives the scene after it."""
        self.puzzles.check_move(move)
        outcome = self.match.play(seat, move)
        self.line.append({"seat": seat, "move": outcome.move})
        return self.scene(outcome.events_for(SOLVER))

    def play_best(self) -> Json:
        return self.play(self.match.waiting_on[0], self.puzzles.best(self.state))

    def scene(self, events: list[Json]) -> Json:
        match = self.match
        views = match.views(range(match.players))
        hands = [view["hand"] for view in views] if self.puzzles.has_replies else None
        return {"view": views[SOLVER], "events": events, "hands": hands}

    def ask(self, question: Json) -> Json:
        if (allowed := self.puzzles.unaided(question)) is None:
            raise MoveRefusal.UNKNOWN_QUESTION()
        return self.match.ask(SOLVER, allowed)


def attempt(puzzle: Puzzle, moves: Iterable[Json]) -> Try:
    """A try fails with the first move that gives the goal up. An illegal one raises IllegalMove."""
    board, why = Board(puzzle), None
    match, scenes = board.match, [board.scene([])]
    for move in moves:
        if why:
            raise MoveRefusal.MATCH_OVER()
        scenes = [board.play(SOLVER, move)]
        why = board.puzzles.refutation(board.state, puzzle.goal)
        while board.puzzles.has_replies and match.waiting_on and SOLVER not in match.waiting_on:
            scenes.append(board.play_best())
    status: Status = "failed" if why else "playing" if match.waiting_on else "solved"
    return Try(status, scenes, board.line, why)


def solution(puzzle: Puzzle) -> Try:
    """Best play on both sides, with a scene for the start and for every move."""
    board = Board(puzzle)
    scenes = [board.scene([])]
    while board.match.waiting_on:
        scenes.append(board.play_best())
    return Try("solved", scenes, board.line)
