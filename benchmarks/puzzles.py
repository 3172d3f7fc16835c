"""Shows that puzzles get harder by level, and what one costs: python -m benchmarks.puzzles GAME

Conquer's bots ask the solver whether they can go out, and so would solve every puzzle. Here they
can't ask it, and play by their own plans.
"""

import argparse
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import count, islice
from random import Random
from statistics import fmean
from unittest.mock import patch

from engine.games import find_game
from engine.puzzles import LEVELS, SOLVER, Puzzle
from engine.puzzles.setting import puzzles_in_round
from engine.puzzles.solving import Board

_TRIES = {"easy": 8, "normal": 1}


def solves(puzzle: Puzzle, bot: str, dice: Random) -> bool:
    board, play = Board(puzzle), find_game(puzzle.game).bots[bot]
    while board.match.waiting_on:
        if SOLVER not in board.match.waiting_on:
            board.play_best()
            continue
        with ExitStack() as stack:
            for name in _TRIES:
                stack.enter_context(patch(f"engine.conquer.bots.{name}.winning_move", _no_win))
            board.play(SOLVER, play(board.match.sight(SOLVER), dice))
        if board.puzzles.refutation(board.state, puzzle.goal):
            return False
    return True


def _no_win(*_: object) -> None:
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--puzzles", type=int, default=350)
    asked = parser.parse_args()
    by_level, began = defaultdict(list), time.process_time()
    rounds = (puzzles_in_round(asked.game, b"levels", number) for number in count())
    for level, puzzle in islice((each for one in rounds for each in one.items()), asked.puzzles):
        by_level[level].append(puzzle)
    seconds, dice = time.process_time() - began, Random(0)
    for level in LEVELS:
        found = by_level[level]
        rates = (
            f"{bot} solves {fmean(solves(each, bot, dice) for each in found * tries):.0%}"
            for bot, tries in _TRIES.items()
        )
        print(f"{level}: {len(found)} found, {seconds / len(found):.2f} s each,", ", ".join(rates))


if __name__ == "__main__":
    main()
