"""Right and wrong tries at a puzzle that the server has given."""

from engine.games import GAMES
from engine.puzzles import SOLVER, Puzzle
from engine.puzzles.solving import Board, solution


def _puzzle(given):
    version = GAMES[given["game"]].version
    return Puzzle(given["game"], version, given["rules"], given["position"], given["goal"])


def right_moves(given):
    return [made["move"] for made in solution(_puzzle(given)).line if made["seat"] == SOLVER]


def greedy_move(given):
    """Elewenjewe's biggest scoop, which never solves a puzzle."""
    scoops = Board(_puzzle(given)).match.ask(SOLVER, {"what": "captures"})["captures"]
    biggest = max(scoops, key=lambda scoop: len(scoop["cards"]))
    return {"type": "capture", "card": biggest["card"], "cards": biggest["cards"]}
