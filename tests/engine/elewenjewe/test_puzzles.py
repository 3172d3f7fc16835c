"""Elewenjewe's puzzles."""

import pytest

from engine import IllegalMove
from engine.elewenjewe import GAME
from engine.puzzles import Puzzle
from engine.puzzles.solving import Board, attempt, solution
from tests.engine.days import daily_puzzles
from tests.engine.elewenjewe.brute_force import first_moves, numbers

DEFAULTS = GAME.rules().model_dump()


@pytest.mark.timeout(3600)
def test_each_days_goal_is_what_brute_force_finds_and_greed_misses_it():
    seen = set()
    for puzzle in (puzzles := daily_puzzles("elewenjewe")):
        position, moves = puzzle.position, first_moves(puzzle.position)
        assert (puzzle.rules, position["stock"], position["turn"]) == (DEFAULTS, [], 0)
        assert puzzle.goal == {"lead": max(value for _, value in moves)}
        most = max(won for won, _ in moves)
        assert all(value < puzzle.goal["lead"] for won, value in moves if won == most)
        own = [made["move"] for made in solution(puzzle).line if made["seat"] == 0]
        solved = attempt(puzzle, own)
        mine, theirs = solved.scenes[-1]["view"]["totals"]
        assert (solved.status, mine - theirs) == ("solved", puzzle.goal["lead"])
        seen.add(tuple(map(numbers, (*position["hands"], position["table"]))))
    assert len(seen) == len(puzzles)


def scoop(card, cards):
    return {"type": "capture", "card": card, "cards": cards.split()}


def trail(card):
    return {"type": "trail", "card": card}


def posed(hands, table, lead):
    position = {"dealer": 1, "turn": 0, "hands": [*map(str.split, hands)], "table": table.split()}
    return Puzzle("elewenjewe", 1, DEFAULTS, position, {"lead": lead})


def test_a_failed_try_shows_the_reply_that_refutes_it():
    puzzle = posed(["9S 2C", "6D KS"], "4H 5H", 3)
    failed = attempt(puzzle, [trail("2C")])
    assert failed.status == "failed"
    assert failed.line[-1] == {"seat": 1, "move": scoop("6D", "4H 2C")}
    assert failed.why["message"] == "The 6♦ replies by scooping 4♥ 2♣. Your best lead is now −3."
    assert failed.scenes[-1]["hands"] == [["9S"], ["KS"]]
    with pytest.raises(IllegalMove, match="over"):
        attempt(puzzle, [trail("2C"), trail("9S")])


def test_any_way_to_the_goal_is_accepted():
    puzzle = posed(["9S QC", "3D KS"], "9H QH", 4)
    both = [scoop("9S", "9H"), scoop("QC", "QH")]
    assert attempt(puzzle, both[:1]).status == "playing"
    assert attempt(puzzle, both).status == attempt(puzzle, both[::-1]).status == "solved"


@pytest.mark.parametrize("what", ["hint", "captures"])
def test_no_question_gives_help(what):
    with pytest.raises(IllegalMove):
        Board(posed(["9S", "3D"], "9H", 2)).ask({"what": what})
