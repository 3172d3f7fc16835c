"""Worked examples: from a position, each step is accepted or refused, and seat 0 sees the end."""

import json
from pathlib import Path

import pytest

from engine import IllegalMove, Match
from engine.games import GAMES

HERE = Path(__file__).parent
CASES = [
    pytest.param(game, case, id=f"{game}: {case['name']}")
    for game in GAMES
    for case in map(json.loads, (HERE / game / "cases.jsonl").read_bytes().splitlines())
]


def assert_contains(found, expected):
    """Objects may have more fields than expected, and lists of cards have no order."""
    if isinstance(expected, dict):
        for field, value in expected.items():
            assert_contains(found[field], value)
    elif not isinstance(expected, list):
        assert found == expected
    elif all(isinstance(card, str) for card in expected):
        assert sorted(found) == sorted(expected)
    else:
        for pair in zip(found, expected, strict=True):
            assert_contains(*pair)


@pytest.mark.parametrize(("game", "case"), CASES)
def test_case(game, case):
    match = Match.from_position(game, case["rules"], case["position"])
    for step in case["steps"]:
        if step["legal"]:
            match.play(step["seat"], step["move"])
        else:
            with pytest.raises(IllegalMove):
                match.play(step["seat"], step["move"])
    assert_contains(match.view(0), case["expect"])
