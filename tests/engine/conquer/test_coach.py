"""What Conquer's coach says of a move."""

from random import Random

import pytest

from engine.coach import FineMove
from engine.conquer import GAME
from tests.engine.conquer.tables import OPENED, against, meld, table, take, throw

DRAW = {"type": "draw"}


def verdict(match, move, events=()):
    return GAME.coach(match.sight(0, events), move, Random(0))


def wins(match, move):
    return match.play(0, move).result.scores[0]


def test_a_missed_win_is_named_with_its_card():
    match = table("4H 5H 9S", own=OPENED, discards="6H", stock="2D")
    found = verdict(match, DRAW)
    assert (
        found.reason.why["message"]
        == "With the face-up 6♥, every card but one has a place: 4♥ 5♥ 6♥."
    )
    assert found.is_exact
    assert 0 < found.loss < 4
    assert wins(match, found.better) == 1

    match = table("4H 5H 6H 9S", own=OPENED)
    assert verdict(match, throw("4H")).reason.kind == "missed_win"


def test_a_step_on_the_way_out_is_no_mistake():
    assert verdict(table("4H 5H 6H 9S", own=OPENED), meld("4H 5H 6H")) is None
    assert verdict(table("4H 5H 9S", own=OPENED, discards="6H"), take()) is None
    assert verdict(table("9S", own=OPENED), throw("9S")) is None


@pytest.mark.parametrize("players", [2, 4])
def test_a_missed_double_costs_a_whole_stake(players):
    match = table("4H 5H 6H 7H 7C", own=OPENED, players=players)
    found = verdict(match, meld("4H 5H 6H 7C=3H"))
    assert (found.loss, found.reason.kind) == (players, "missed_double")
    assert isinstance(verdict(match, found.better), FineMove)
    assert wins(match, found.better) == 2 * (players - 1)


def test_a_discard_worth_taking_and_one_that_is_not():
    hand = "4H 5H 9S 9D 2C QD"
    found = verdict(table(hand, own=OPENED, discards="6H"), DRAW)
    assert (found.better, found.reason.kind) == ({"type": "take"}, "take_or_draw")
    assert verdict(table(hand, own=OPENED, discards="JC"), DRAW) is None
    found = verdict(table("4H 5H 9S", own=OPENED, discards="JC"), take())
    assert (found.better, found.reason.kind) == (DRAW, "take_or_draw")


def test_a_throw_that_breaks_the_hand():
    match = table("4H 5H 6H 9S 9D 2C QD", own=OPENED)
    found = verdict(match, throw("5H"))
    assert found.reason.kind == "few_outs"
    assert found.better in (throw("2C"), throw("QD"))
    assert verdict(match, found.better) is None


def test_a_throw_that_feeds_the_next_player():
    match = table("4H 5H 9S 9D 9H 2C QS", own=OPENED, others=["JD JH JC"])
    took = [{"type": "take", "seat": 1, "card": card} for card in ("3C", "4C", "2D")]
    found = verdict(against(match, "3C 4C 2D"), throw("2C"), took)
    assert (found.better, found.reason.kind) == (throw("QS"), "fed_next")
