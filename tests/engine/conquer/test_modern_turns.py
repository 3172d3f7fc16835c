"""Protected throws, the discard that counts, the base card, long runs and `lay_off: going_out`."""

import pytest

from engine import Match
from tests.engine.conquer.tables import (
    OPENED,
    add,
    go_out,
    in_play,
    meld,
    refusal,
    swap,
    table,
    take,
    throw,
)

DRAW = {"type": "draw"}


def details(match):
    return match.view(None)["last_round"]["details"]


def test_the_view_marks_what_is_protected_for_its_seat_alone():
    match = table("7C 7H 6S 2D", own=["2S 3S 4S 5S"], others=["4H 5H 6H"], protected_throws=True)
    assert match.view(0)["protected"] == {"7C": "wild", "7H": "gebi", "6S": "gebi"}
    assert (match.view(1)["protected"], match.view(None)["protected"]) == ({}, None)
    assert refusal(match, throw("7C")) == "wild_protected"
    assert refusal(match, throw("6S")) == "gebi_protected"


def test_a_card_just_taken_does_not_keep_a_gebi_in_the_hand():
    match = table("7H", own=OPENED, others=["4H 5H 6H"], discards="2D", protected_throws=True)
    match.play(0, take())
    assert match.view(0)["protected"] == {}
    match.play(0, throw("7H"))


def test_going_out_may_name_a_protected_throw():
    match = table("2S 3S 4S 7C", own=OPENED, protected_throws=True)
    assert match.ask(0, {"what": "go_out", "discard": "7C"})["double"]
    match.play(0, go_out(discard="7C"))
    assert match.totals == [2, -2]


@pytest.mark.parametrize("last", ["QC QD QH", "8S 9S TS"])
def test_the_41_may_use_the_discard_and_need_not(last):
    match = table("4H 5H 6H 8S 9S QC QD QH 2D", discards="TS", discard_counts=True)
    move = match.ask(0, take("4H 5H 6H", last) | {"what": "worth"})["move"]
    match.play(0, move)
    assert match.view(0)["barred"] == (None if "TS" in last else "TS")


def test_the_base_card_goes_out_and_is_stored_as_such():
    match = table("5S 6S 2D", own=OPENED, discards="9H", stock="3D 4S", base="4S")
    asked = match.ask(0, {"what": "go_out", "base": True})["move"]
    outcome = match.play(0, go_out(base=True))
    assert outcome.move == asked
    assert asked["base"] is True
    assert outcome.events_for(None)[0] == {"type": "take", "seat": 0, "card": "4S", "base": True}
    assert details(match)["last_card_from"] == "base"


@pytest.mark.parametrize(
    ("hand", "setting", "code"),
    [
        ("5S 6S 2D", {"base": None}, "no_base_card"),
        ("5S 6S 2D", {"base_card": False}, "no_base_card"),
        ("5S 6S 2D 9C", {"phase": "discard"}, "wrong_phase"),
        # It can't be thrown back, and it makes no pair.
        ("9D TD JD", {}, "cannot_go_out"),
        ("4C 9H 9D KS KC 2H 2D JC JS 8D 9D TD AH", {"own": []}, "cannot_go_out"),
    ],
)
def test_why_the_base_card_is_refused(hand, setting, code):
    match = table(hand, **{"own": OPENED, "phase": "draw", "stock": "4S", "base": "4S"} | setting)
    assert refusal(match, go_out(base=True)) == code
    assert match.ask(0, {"what": "go_out", "base": True})["refusal"]["code"] == code


def test_the_base_card_waits_for_the_first_draw():
    match = in_play(2, base_card=True)
    [dealer] = match.waiting_on
    match.play(dealer, throw(match.view(dealer)["hand"][0]))
    assert not match.view(None)["can_take_base"]
    assert refusal(match, go_out(base=True), 1 - dealer) == "base_after_first_draw"


def test_the_base_card_is_drawn_in_its_turn_although_a_printed_joker_lies_under_it():
    match = table("2D 9C", phase="draw", stock="3D 4S", base="4S")
    match._state.stock.append("XX")
    match.play(0, DRAW)
    match.play(0, throw("2D"))
    assert match.view(None)["base"] == "4S"
    match.play(1, DRAW)
    assert (match.view(1)["drawn"], match.view(None)["base"]) == ("4S", None)


def test_a_position_names_the_stocks_last_card_as_the_base():
    with pytest.raises(ValueError, match="base"):
        table("2D", stock="4S 3D", base="4S")


def test_a_long_run_has_up_to_13_cards_and_a_set_still_four():
    suit = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    match = table(f"{suit} 2D", long_runs=True)
    assert refusal(match, meld("AH 2H")) == "long_trick_size"
    match.play(0, meld(suit))
    assert match.view(0)["tricks"][0]["value"] == 95
    five = "9C 9D 9H 9S 7C"
    assert refusal(table(f"{five} 2D", long_runs=True), meld(five)) == "not_a_trick"


def test_the_last_card_before_the_throw_is_added_in_going_out():
    setting = {"own": ["4H 5H 6H"], "lay_off": "going_out"}
    assert refusal(table("7H 2D 9C", **setting), add("7H")) == "add_going_out_only"
    match = table("7H 2D", **setting)
    match.play(0, add("7H"))
    match.play(0, throw("2D"))
    assert match.totals == [1, -1]


def test_the_details_hold_the_winners_whole_hand():
    start = {
        "dealer": 1,
        "turn": 1,
        "phase": "discard",
        "wild": ["7C"],
        "hands": [["8H", "9D", "JS", "2C", "2D", "2H", "3H"], ["QS", "6H", "5C", "AC", "AD"]],
        "tricks": [
            {"owner": 0, "cards": ["4H", "5H", "7C=6H"]},
            {"owner": 0, "cards": ["QC", "QD", "QH"]},
            {"owner": 1, "cards": ["8S", "9S", "TS"]},
            {"owner": 1, "cards": ["9C", "9H", "9S"]},
        ],
        "stock": ["QS"],
    }
    match = Match.from_position("conquer", {"swap_wild": True}, start)
    for move in (add("QS", 1), swap("6H", 0), throw("AC")):
        match.play(1, move)
    for move in (DRAW, add("9D", 3), add("JS", 2), add("3H", 0), go_out()):
        match.play(0, move)
    assert details(match)["last_card_from"] == "stock"
    assert [
        (group["kind"], " ".join(group["cards"])) for group in details(match)["winning_hand"]
    ] == [
        ("run", "4H 5H 6H"),
        ("set", "QC QD QH"),
        ("set", "2C 2D 2H"),
        ("added", "3H JS QS 9D"),
        ("throw", "8H"),
    ]
