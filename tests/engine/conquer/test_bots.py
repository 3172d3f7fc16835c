"""What each level is known for, and that none of them can be put off its game."""

import json
from random import Random

import pytest

from engine import Match
from engine.arena import Contest, play_out
from engine.conquer import GAME, moves
from engine.conquer.bots.memory import Memory
from engine.conquer.turn import Turn
from tests.engine.conquer.hands import position
from tests.engine.conquer.probe import random_move, random_rules
from tests.engine.conquer.tables import (
    OPENED,
    add,
    against,
    dealt,
    go_out,
    meld,
    table,
    take,
    throw,
)
from tests.harness.effort import effort

DRAW = {"type": "draw"}
WITH_41 = "QC QD QH 4S 5S 6S 8D 9D 2C 2H AH KS JC"
FIVE_PAIRS = "2S 2C 9H 9D KS KS 4H 4D JC JS 5S 6S"
sound = pytest.mark.parametrize("level", ["normal", "hard"])


def move_of(level, match, events=(), seat=0):
    return GAME.bots[level](match.sight(seat, events), Random(1))


def threw(seat, *cards):
    return [{"type": "discard", "seat": seat, "card": card} for card in cards]


@pytest.mark.parametrize("level", GAME.bots)
def test_every_level_goes_out_after_a_draw(level):
    match = table("4S 5S 6S 7C", own=OPENED)
    match.play(0, move_of(level, match))
    assert match.totals == [2, -2]


def test_the_baseline_throws_its_least_connected_card():
    assert move_of("baseline", table("4S 5S 9D 9H KC")) == throw("KC")


@sound
def test_it_throws_the_card_that_leaves_the_most_ways_out(level):
    match = table("5S 6S KD AD", own=["2C 3C 4C 5C", "9C 9D 9H 9S"])
    assert move_of(level, match)["card"] in ("KD", "AD")


@sound
def test_it_opens_for_a_discard_that_helps_and_for_no_other(level):
    move = move_of(level, table(WITH_41, discards="TD"))
    assert (move["type"], sorted(move["tricks"])) == (
        "take",
        take("4S 5S 6S", "QC QD QH")["tricks"],
    )
    assert move_of(level, table(WITH_41, discards="6H")) == DRAW


@sound
def test_it_goes_out_with_the_discard(level):
    match = table("4S 5S 2D", own=OPENED, discards="6S")
    assert go_out().items() <= move_of(level, match).items()


@sound
def test_it_adds_a_loose_card_to_a_trick(level):
    match = table("7H 2S 3S 9D 9C KS QD AC", own=OPENED, others=["4H 5H 6H"])
    assert move_of(level, match) == add("7H", 1, end="high")


@sound
def test_it_keeps_a_hand_of_pairs_together(level):
    assert move_of(level, table(f"{FIVE_PAIRS} QS 8D"))["card"] in ("QS", "8D")


def test_normal_lays_its_finished_tricks_once_it_has_opened():
    match = table("2S 3S 4S 9D 9C KH AD", own=["QC QD QH QS", "4H 5H 6H"])
    assert move_of("normal", match) == meld("2S 3S 4S")


@sound
@pytest.mark.parametrize(
    ("hand", "is_poor"),
    [("AS AS 4S 7S TS 2H 5H 8H JH 3D 6D QC 9D", True), (WITH_41, False)],
)
def test_it_calls_and_answers_monte_by_its_hand(level, hand, is_poor):
    match = dealt()
    match._state.hands[0], match._state.wild = hand.split(), ("KD",)
    assert move_of(level, match) == {"type": "monte" if is_poor else "keep"}
    match.play(1, {"type": "monte"})
    assert move_of(level, match) == {"type": "vote", "agree": is_poor}


@pytest.mark.parametrize(("gone", "given_up"), [("4S 7S", "5S 6S"), ("8D JD", "9D TD")])
def test_hard_gives_up_the_run_whose_cards_it_has_seen_go(gone, given_up):
    match = table("5S 6S 9D TD", own=["2C 3C 4C 5C", *OPENED])
    assert move_of("hard", match, threw(0, *gone.split() * 2))["card"] in given_up


@pytest.mark.parametrize("card", ["9H", "JD"])
def test_hard_throws_what_the_next_player_has_shown_no_use_for(card):
    match = table("4S 5S 9H JD", own=["2C 3C 4C 5C", *OPENED], others=["AC AD AH AS"])
    assert move_of("hard", against(match, "6D 8S KH"), threw(1, card)) == throw(card)


@pytest.mark.parametrize("card", ["9H", "JD"])
def test_hard_throws_the_twin_of_a_card_that_was_just_passed_over(card):
    match = table("4S 5S 9H JD", own=["2C 3C 4C 5C", *OPENED], others=["AC AD AH AS"])
    events = [*threw(0, card), {"type": "draw", "seat": 1}]
    assert move_of("hard", against(match, "6D 8S KH"), events) == throw(card)


@pytest.mark.parametrize(("hand", "safe"), [("9S 9C KH", "JD"), ("JS JC KH", "9H")])
def test_the_yardstick_keeps_the_card_that_the_next_player_waits_for(hand, safe):
    match = table("4S 5S 9H JD", own=["2C 3C 4C 5C", *OPENED], others=["AC AD AH AS"])
    hands = against(match, hand)._state.hands
    assert GAME.yardstick(match.sight(0), hands, Random(1)) == throw(safe)


def test_memory_follows_cards_through_the_pile_and_a_reshuffle():
    match = table("2S 3S")
    took = {"type": "take", "seat": 1, "card": "9H"}

    def unseen(*events):
        sight = match.sight(0, events)
        return [Memory(sight, Turn.seen(sight)).unseen[card] for card in ("9H", "4D", "5D")]

    assert unseen(*threw(0, "4D", "9H"), took, *threw(1, "5D")) == [1, 1, 1]
    assert unseen(*threw(0, "9H"), took, *threw(1, "9H")) == [1, 2, 2]
    assert unseen(took) == [1, 2, 2]
    assert unseen(*threw(0, "4D", "5D"), {"type": "reshuffle", "count": 1}) == [2, 2, 1]


@pytest.mark.parametrize(("level", "turns"), [("easy", 150), ("normal", 150), ("hard", 60)])
def test_it_finishes_a_turn_from_any_position(level, turns):
    rng = Random(level)
    for _ in range(effort(turns // 3, slow=5 * turns)):
        rules = random_rules(rng)
        start = position(rng, rng.choice(["random", "tricks", "pairs"]), 8, rules)
        match = Match.from_position("conquer", rules, start)
        # Whoever had the seat may have begun the turn.
        if rng.random() < 0.5:
            match.play(0, random_move(match, 0, rng))
        for _ in range(16):
            if match.round == 1 and match.waiting_on == [0]:
                match.play(0, move_of(level, match))
        assert match.round == 2 or match.waiting_on != [0]


def test_normal_wins_more_points_from_easy_than_it_loses():
    contest = Contest("conquer", "normal", "easy", {"rounds": 1}, seed="test")
    assert sum(contest.play(number).lead for number in range(effort(12, slow=200))) > 0


def test_a_match_replays_with_no_solver_and_costs_a_player_under_500_kb(monkeypatch):
    match, replay = (Match.start("conquer", 4, seed=b"replay") for _ in range(2))
    journal, sent = [], 0
    for seat, outcome in play_out(match, ["easy", "normal", "easy", "baseline"], Random(1)):
        journal.append((seat, outcome.move))
        sent += len(json.dumps([match.view(0), outcome.events_for(0)], separators=(",", ":")))
    assert sent < 500_000

    monkeypatch.delattr(moves, "find_way_out")
    for seat, move in journal:
        assert replay.play(seat, move).move == move
    assert replay.view(0) == match.view(0)
