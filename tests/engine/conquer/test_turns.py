"""Drawing, 41, taking the discard, throwing, and the end of the stock."""

from collections import Counter

import pytest

from engine import IllegalMove
from engine.conquer.rules import FULL_PACK
from engine.shuffle import Chance, shuffled
from tests.engine.conquer.probe import all_cards
from tests.engine.conquer.tables import (
    OPENED,
    add,
    event_types,
    go_out,
    in_play,
    meld,
    refusal,
    table,
    take,
    throw,
)

DRAW = {"type": "draw"}


def pass_turn(match):
    """Draws if need be and throws a card, without ever going out."""
    [seat] = match.waiting_on
    events = event_types(match.play(seat, DRAW)) if match.phase == "draw" else []
    return events + event_types(match.play(seat, throw(match.view(seat)["hand"][0])))


def test_only_the_player_learns_the_card_drawn():
    match = table("2S 9H", discards="4D", stock="QC 3H")
    outcome = match.play(0, DRAW)
    assert outcome.events_for(0) == [{"type": "draw", "seat": 0, "card": "QC"}]
    assert outcome.events_for(1) == outcome.events_for(None) == [{"type": "draw", "seat": 0}]
    assert [match.view(seat)["drawn"] for seat in (0, 1, None)] == ["QC", None, None]
    match.play(0, throw("QC"))
    assert [match.view(seat)["drawn"] for seat in (0, 1)] == [None, None]


def test_the_first_tricks_must_make_41_together():
    match = table("QC QD QH 2S 3S 4S 5S 9H")
    with pytest.raises(IllegalMove, match="These tricks make 39; you need 41"):
        match.play(0, meld("QC QD QH", "2S 3S 4S"))
    [event] = match.play(0, meld("QC QD QH", "3S 4S 5S")).events_for(1)
    assert (event["first"], event["value"], event["opens"]) == (0, 42, True)
    assert match.view(None)["opened"] == [True, False]


def test_an_opened_player_lays_tricks_of_any_value():
    [event] = table("AS 2S 3S 9H", own=OPENED).play(0, meld("AS 2S 3S")).events_for(1)
    assert (event["first"], event["value"], event["opens"]) == (1, 6, False)


def test_one_card_cannot_lie_in_two_tricks():
    assert refusal(table("QC QD QH JH KH 2S"), meld("QC QD QH", "JH QH KH")) == "not_in_hand"


def test_taking_needs_41_from_the_hand_in_the_same_move():
    match = table("QC QD QH 2S 3S 4S 7C 9H", discards="QS")
    assert refusal(match, {"type": "take"}) == refusal(match, take()) == "open_to_take"
    assert refusal(match, take("QC QD QH", "2S 3S 4S")) == "below_opening"
    assert refusal(match, take("QC QD QH QS", "2S 3S 4S")) == "discard_not_counted"
    outcome = match.play(0, take("QC QD QH", "2S 3S 4S 7C"))
    assert outcome.move == take("QC QD QH", "2S 3S 4S 7C=5S")
    assert event_types(outcome) == ["meld", "take"]
    assert match.view(0)["hand"] == ["9H", "QS"]


def test_the_taken_card_is_not_thrown_back():
    match = table("2S 9H", own=OPENED, discards="3C 4D")
    assert match.play(0, take()).move == {"type": "take"}
    assert [match.view(seat)["barred"] for seat in (0, 1, None)] == ["4D", None, None]
    assert match.view(1)["discard"] == "3C"
    assert refusal(match, throw("4D")) == "thrown_back"


def test_the_taken_card_may_be_thrown_in_a_later_turn():
    match = table("2S 9H", own=OPENED, discards="4D", stock="3C 5C")
    match.play(0, take())
    match.play(0, throw("2S"))
    pass_turn(match)
    match.play(0, DRAW)
    match.play(0, throw("4D"))
    assert match.view(0)["discard"] == "4D"


def test_a_twin_held_before_the_take_frees_the_card_even_once_it_is_laid():
    match = table("AC AD AH AS", discards="AS")
    match.play(0, take("AC AD AH AS"))
    match.play(0, throw("AS"))
    assert match.totals == [1, -1]


def test_the_other_wild_card_is_no_twin():
    match = table("6H 2S", own=OPENED, wild="6D 6H", discards="6D")
    match.play(0, take())
    assert refusal(match, throw("6D")) == "thrown_back"


def test_a_card_that_can_be_thrown_is_always_kept():
    assert refusal(table("4S 5S 6S", own=OPENED), meld("4S 5S 6S")) == "keep_a_throw"
    assert refusal(table("7H", others=["4H 5H 6H"]), add("7H")) == "keep_a_throw"
    assert refusal(table("AC AD AH AS", discards="2D"), take("AC AD AH AS")) == "keep_another_throw"
    match = table("4S 5S 6S", own=OPENED, discards="2D")
    match.play(0, take())
    assert refusal(match, meld("4S 5S 6S")) == "keep_another_throw"


def test_the_dealers_first_throw_is_the_only_one_that_cannot_be_taken():
    match = in_play()
    dealer = match.view(None)["dealer"]
    assert refusal(match, DRAW, dealer) == "wrong_phase"
    pass_turn(match)
    assert match.waiting_on == [(dealer + 1) % 3]
    assert not match.view(None)["can_take"]
    for move in (take(), go_out()):
        assert refusal(match, move, *match.waiting_on) == "first_card_from_stock"
    pass_turn(match)
    assert match.view(None)["can_take"]


def test_an_empty_discard_pile_cannot_be_taken():
    match = table("2S", own=OPENED, phase="draw", stock="3C")
    assert refusal(match, take()) == refusal(match, go_out()) == "no_discard"


def test_a_draw_from_an_empty_stock_shuffles_all_discards_but_the_top_one():
    pile = ["2C", "3C", "4C", "5C", "6C", "8C", "9C"]
    match = table("2S", discards=" ".join([*pile, "QD"]))
    outcome = match.play(0, DRAW)
    assert outcome.events_for(None)[0] == {"type": "reshuffle", "count": 7}
    view = match.view(0)
    assert (view["discard"], view["discard_count"], view["stock_count"]) == ("QD", 1, 6)
    assert view["drawn"] == shuffled(pile, Chance(b"position", 1).seed(0, 1))[0]


@pytest.mark.parametrize("players", [2, 5])
def test_all_108_cards_outlast_the_stock_running_out_twice(players):
    match, reshuffles = in_play(players), 0
    while reshuffles < 2:
        reshuffles += pass_turn(match).count("reshuffle")
        assert Counter(all_cards(match)) == Counter(FULL_PACK)


def test_the_400th_throw_ends_the_game_with_no_score():
    match = in_play()
    for _ in range(399):
        pass_turn(match)
    assert match.round == 1
    assert pass_turn(match)[-2:] == ["no_winner", "round_over"]
    view = match.view(None)
    assert view["scores"] == [[0, 0, 0]]
    assert view["last_round"]["details"]["winner"] is None


def test_the_400th_throw_can_still_win():
    match = table("2S", own=OPENED)
    match._state.throws = 399
    match.play(0, throw("2S"))
    assert match.totals == [1, -1]


def test_a_position_with_nothing_to_draw_ends_with_no_score():
    match = table("2S", discards="4D")
    match.play(0, DRAW)
    assert match.view(None)["scores"] == [[0, 0]]
