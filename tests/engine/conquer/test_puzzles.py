"""Conquer's puzzles."""

import pytest

from engine import IllegalMove
from engine.conquer import GAME
from engine.puzzles.setting import posed
from engine.puzzles.solving import Board, attempt, solution
from tests.engine.conquer.brute_force import Judge, minus
from tests.engine.conquer.tables import OPENED, add, go_out, meld, table, take, throw
from tests.engine.days import daily_puzzles


@pytest.mark.timeout(3600)
def test_each_days_goal_is_what_brute_force_finds_and_plain_tricks_miss_it():
    seen = set()
    for puzzle in (puzzles := daily_puzzles("conquer")):
        view = Board(puzzle).match.view(0)
        judge, hand, tricks = Judge(view["wild"]), view["hand"], view["tricks"]
        may_pair, stake = not view["opened"][0], 1 + puzzle.goal["double"]
        if view["phase"] == "draw":
            drawn = [*hand, puzzle.position["stock"][0]]
            assert judge.stake([*hand, view["discard"]], tricks, hand, False) == stake
            assert judge.stake(drawn, tricks, drawn, may_pair) == 0
        else:
            assert judge.stake(hand, tricks, hand, may_pair) == stake
            plain = [card for card in hand if card not in view["wild"]]
            assert stake == 2 or not any(judge.splits(minus(sorted(hand), [c])) for c in plain)
        solved = attempt(puzzle, [made["move"] for made in solution(puzzle).line])
        assert (solved.status, solved.scenes[-1]["view"]["totals"][1]) == ("solved", -stake)
        seen.add(tuple(sorted(hand)))
    assert len(seen) == len(puzzles)


def puzzle_of(*hand, **layout):
    return posed("conquer", 1, GAME.rules(), table(*hand, **layout)._state)


def why(puzzle, *moves):
    failed = attempt(puzzle, moves)
    assert failed.status == "failed"
    return failed.why["code"]


def test_a_try_fails_with_the_move_that_gives_the_win_up():
    puzzle = puzzle_of("4H 5H 7H 9S", own=OPENED, others=["TS JS QS"], discards="6H", stock="2D")
    assert puzzle.goal == {"double": False}
    assert why(puzzle, {"type": "draw"}) == "puzzle_drew"
    assert why(puzzle, take(), throw("9S")) == "puzzle_threw"
    for rest in (
        [meld("4H 5H 6H 7H"), throw("9S")],
        [add("9S", 1), meld("4H 5H 6H"), throw("7H")],
    ):
        assert attempt(puzzle, [take(), *rest]).status == "solved"
    assert why(puzzle_of("3H 4H 5H 6H 6S 6D 9S", own=OPENED), meld("4H 5H 6H")) == "puzzle_stuck"


def test_a_single_does_not_solve_a_double():
    puzzle = puzzle_of("4H 5H 6H 7H 7C", own=OPENED)
    assert puzzle.goal == {"double": True}
    assert why(puzzle, meld("4H 5H 6H 7C=3H")) == "puzzle_single"


def test_the_engine_finds_nothing_for_the_solver():
    puzzle = puzzle_of("4H 5H 6H 9S 2C", others=["TS JS QS"])
    board = Board(puzzle)
    for what in ("hint", "arrange", "go_out"):
        with pytest.raises(IllegalMove):
            board.ask({"what": what})
    with pytest.raises(IllegalMove):
        attempt(puzzle, [go_out()])

    def offers(*groups):
        return board.ask({"what": "offers", "groups": [{"cards": g.split()} for g in groups]})

    assert (offers()["out"], offers()["win"], offers("4H 5H 6H")["out"]) == (None, None, None)
    board.play(0, add("9S"))
    assert offers()["out"] is None
    move = offers("4H 5H 6H")["cards"]["2C"]["out"]["move"]
    assert attempt(puzzle, [add("9S"), move]).status == "solved"


def groups_of(move, discard):
    """As a player would group the hand for this way out, before the discard is taken."""
    groups = [[label[:2] for label in group] for group in (*move["tricks"], *move["pairs"])]
    if discard and discard not in [each["card"] for each in move["lay_offs"]]:
        next(group for group in groups if discard in group).remove(discard)
    return [{"cards": group} for group in groups]


def test_every_puzzle_can_be_solved_with_what_the_table_offers():
    for puzzle in daily_puzzles("conquer"):
        board, [made] = Board(puzzle), solution(puzzle).line
        view, win = board.match.view(0), made["move"]
        if view["phase"] == "draw" and not view["opened"][0]:
            assert board.ask({"what": "offers", "groups": []})["take"]["move"] is None
            groups = groups_of(win, view["discard"])
            board.play(0, board.ask({"what": "offers", "groups": groups})["take"]["move"])
        else:
            if view["phase"] == "draw":
                board.play(0, take())
            for each in win["lay_offs"]:
                board.play(0, each | {"type": "lay_off"})
            offers = board.ask({"what": "offers", "groups": groups_of(win, None)})
            board.play(0, offers["cards"][win["discard"]]["out"]["move"])
        assert attempt(puzzle, [made["move"] for made in board.line]).status == "solved"
