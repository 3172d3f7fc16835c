"""What holds of every game's puzzles."""

from random import Random

import pytest

from engine.coach import Mistake
from engine.games import GAMES
from engine.past_round import Decision, PastRound, judge
from engine.puzzles import SOLVER
from engine.puzzles.setting import posed
from engine.puzzles.solving import attempt, solution
from engine.shuffle import Chance
from tests.harness.effort import effort


def careless(state, seat):
    if state.phase == "play":
        return {"type": "trail", "card": state.hands[seat][0]}
    if state.phase == "draw":
        return {"type": "draw"}
    return {"type": "discard", "card": state.turn(seat).throws[0]}


def proved_mistakes(game, rules, number):
    """The positions in which a careless move would be priced exactly."""
    table, dice = PastRound(game, rules, 2, 0, Chance(b"own", number)), Random(number)
    while table.match.waiting_on:
        seat = table.match.waiting_on[0]
        sight = table.sight(seat)
        move = game.bots["easy"](sight, dice)
        is_late = sight.view["stock_count"] == 0 or (table.match.prospects(seat) or {}).get("win")
        if is_late and sight.view["phase"] in ("play", "draw", "discard"):
            verdict = judge(game.id, game.version, Decision(1, sight, careless(table.state, seat)))
            if isinstance(verdict, Mistake) and verdict.is_exact:
                yield table.state
        table.play(seat, move)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_proved_mistake_makes_a_puzzle_that_can_be_solved_under_any_preset(game):
    found = 0
    for preset in game.presets.values():
        rules = game.rules.model_validate(preset)
        for number in range(effort(1, slow=60)):
            for state in proved_mistakes(game, rules, number):
                puzzle = posed(game.id, game.version, rules, state)
                own = [made["move"] for made in solution(puzzle).line if made["seat"] == SOLVER]
                assert attempt(puzzle, own).status == "solved"
                found += 1
    assert found
