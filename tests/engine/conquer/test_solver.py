"""The solver against a brute force that shares no code with it."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import IllegalMove, Match
from engine.conquer import going_out, pairs
from engine.conquer.solver.bound import might_pair, might_place
from engine.conquer.turn import Turn
from tests.engine.conquer.brute_force import Judge, minus
from tests.engine.conquer.hands import position
from tests.engine.conquer.probe import random_rules
from tests.harness.effort import effort

randoms = st.randoms(use_true_random=True)
house_rules = randoms.map(random_rules)


def stake_found(rules, start, move):
    """What each loser pays for a `go_out`, whose complete form must replay to the same end."""
    match, replay = (Match.from_position("conquer", rules, start, b"") for _ in range(2))
    try:
        outcome = match.play(0, move)
    except IllegalMove as refusal:
        assert refusal.code in ("cannot_go_out", "cannot_go_out_throwing", "thrown_back")
        return 0
    assert replay.play(0, outcome.move) == outcome
    return match.totals[0]


def stake_possible(rules, start, throw=None):
    held, taken = start["hands"][0], start["discards"]
    view = Match.from_position("conquer", rules, start).view(0)
    throws = [card for card in held if throw in (None, card)]
    may_pair = len(held) == 14 and not view["opened"][0]
    return Judge(start["wild"], **rules).stake(held + taken, view["tricks"], throws, may_pair)


@pytest.mark.parametrize(("style", "examples"), [("tricks", 130), ("pairs", 40), ("random", 30)])
def test_go_out_finds_a_win_and_a_double_exactly_when_there_is_one(style, examples):
    @settings(max_examples=effort(examples // 6, slow=5 * examples))
    @given(house_rules, randoms)
    def check(rules, rng):
        start = position(rng, style, rules=rules)
        assert stake_found(rules, start, {"type": "go_out"}) == stake_possible(rules, start)

    check()


@settings(max_examples=effort(25, slow=400))
@given(house_rules, randoms, st.sampled_from(["tricks", "pairs"]))
def test_a_named_throw_wins_exactly_when_it_can(rules, rng, style):
    start = position(rng, style, rules=rules)
    throw = rng.choice(start["hands"][0] + start["discards"])
    move = {"type": "go_out", "discard": throw}
    assert stake_found(rules, start, move) == stake_possible(rules, start, throw)


@settings(max_examples=effort(12, slow=250))
@given(house_rules, randoms, st.sampled_from(["tricks", "random"]))
def test_arrange_finds_the_most_points_that_leave_a_throw(rules, rng, style):
    start = position(rng, style, most_tricks=0, rules=rules)
    hand, judge = tuple(sorted(start["hands"][0])), Judge(start["wild"], **rules)
    choices = [hand] if start["discards"] else [minus(hand, [card]) for card in hand]

    answer = Match.from_position("conquer", rules, start).ask(0, {"what": "arrange"})

    assert answer["total"] == max(map(judge.most_points, choices))
    laid = [label[:2] for trick in answer["tricks"] for label in trick["cards"]]
    assert tuple(sorted(laid + answer["rest"])) == hand


def test_the_bounds_rule_out_only_hands_that_lose_and_most_random_ones(monkeypatch):
    def turn_of(number):
        rules = random_rules(rng := Random(number))
        start = position(rng, ("random", "tricks", "pairs")[number % 3], rules=rules)
        start["hands"][0] += start["discards"]
        start |= {"phase": "discard", "discards": []}
        return Turn.seen(Match.from_position("conquer", rules, start).sight(0))

    turns = [turn_of(number) for number in range(effort(240, slow=30_000))]
    monkeypatch.setattr(going_out, "might_place", lambda turn: True)
    monkeypatch.setattr(pairs, "might_pair", lambda turn: True)
    for turn in turns:
        if not might_place(turn):
            assert not going_out.way_out(turn._replace(took="discard")), turn
        if not might_pair(turn):
            assert not pairs.find_pairs(turn, turn.last_throws), turn
    whole = [turn for turn in turns[::3] if len(turn.hand) == 14]
    assert sum(might_place(turn) or might_pair(turn) for turn in whole) < len(whole) / 2


def test_the_made_hands_are_a_mix_of_losses_wins_and_doubles():
    rng = Random(1)
    stakes = Counter(
        stake_found({}, position(rng, "tricks"), {"type": "go_out"}) for _ in range(200)
    )
    assert min(stakes[0], stakes[1], stakes[2]) >= 20
