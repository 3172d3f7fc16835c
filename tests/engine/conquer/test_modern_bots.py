"""Bots and hints look for swaps and the base card."""

from random import Random

import pytest

from engine.conquer import GAME
from engine.game import LEVELS
from tests.engine.conquer.tables import OPENED, table

WITH_WILD = {"others": ["4H 7C=5H 6H"], "swap_wild": True}


def turn_of(level, match):
    """The types of the moves in a bot's turn. With this seed, `easy` overlooks nothing at first."""
    rng, made = Random(1), []
    while match.round == 1 and match.waiting_on == [0]:
        made.append(match.play(0, GAME.bots[level](match.sight(0), rng)).move["type"])
    return made


def why(match):
    return match.ask(0, {"what": "hint"})["why"]["code"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_goes_out_with_the_base_card(level):
    match = table("5S 6S 2D", own=OPENED, discards="9H", stock="3D 4S", base="4S")
    assert why(match) == "go_out_base"
    assert turn_of(level, match) == ["go_out"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_the_discard_and_swaps_it_to_win(level):
    match = table("9S TS 2D", own=OPENED, discards="5H", **WITH_WILD)
    assert why(match) == "take_to_swap"
    assert turn_of(level, match) == ["take", "swap", "go_out"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_swaps_to_turn_a_win_into_a_double(level):
    match = table("9S TS JS 5H", own=OPENED, **WITH_WILD)
    turn_of(level, match)
    assert match.totals == [2, -2]


@pytest.mark.parametrize("level", LEVELS)
def test_it_swaps_for_a_wild_card_to_use_later(level):
    match = table("5H 9S QD 2C 4D JH AS", own=OPENED, **WITH_WILD)
    assert why(match) == "swap_for_wild"
    assert turn_of(level, match)[0] == "swap"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_opens_in_order_to_swap(level):
    match = table("QC QD QH 4S 5S 6S 5H 9D 2C AH KS JC 8S 3D", **WITH_WILD)
    assert why(match) == "open_for_swap"
    assert turn_of(level, match)[:2] == ["meld", "swap"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_keeps_the_cards_that_the_base_card_completes(level):
    match = table("AS 3S 9D TD", own=OPENED, stock="3D 2S", base="2S")
    assert why(match) == "throw_for_base"
    turn_of(level, match)
    assert match.view(0)["discard"] in ("9D", "TD")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_opens_with_the_discard_in_its_41(level):
    match = table("4H 5H 6H 8S 9S 2D 2C QD KD AC JH 4C 6D", discards="TS", discard_counts=True)
    assert turn_of(level, match)[0] == "take"
