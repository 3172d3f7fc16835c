"""Adding cards to tricks on the table, under each house rule."""

import pytest

from tests.engine.conquer.tables import OPENED, add, refusal, table, throw

TWO_TO_KING = " ".join(rank + "H" for rank in "23456789TJQK")


@pytest.mark.parametrize(
    ("trick", "move", "complete", "becomes", "value"),
    [
        ("4H 5H 6H", add("7H"), add("7H", end="high"), "4H 5H 6H 7H", 22),
        ("4H 5H 6H", add("3H"), add("3H", end="low"), "3H 4H 5H 6H", 18),
        ("2H 3H 4H", add("AH"), add("AH", end="low"), "AH 2H 3H 4H", 10),
        ("JH QH KH", add("AH"), add("AH", end="high"), "JH QH KH AH", 41),
        ("4H 5H 6H", add("7C"), add("7C=7H", end="high"), "4H 5H 6H 7C=7H", 22),
        ("QH KH AH", add("7C"), add("7C=JH", end="low"), "7C=JH QH KH AH", 41),
        ("4H 5H 6H", add("7C=3H"), add("7C=3H", end="low"), "7C=3H 4H 5H 6H", 18),
        ("4H 5H 6H", add("7C", end="low"), add("7C=3H", end="low"), "7C=3H 4H 5H 6H", 18),
        ("8C 9C TC", add("XX"), add("XX=7C", end="low"), "XX=7C 8C 9C TC", 34),
        (TWO_TO_KING, add("AH"), add("AH", end="high"), f"{TWO_TO_KING} AH", 95),
        (TWO_TO_KING, add("AH", end="low"), add("AH", end="low"), f"AH {TWO_TO_KING}", 85),
        ("9C 9H 9S", add("9D"), add("9D"), "9C 9D 9H 9S", 36),
        ("9C 9H 9S", add("9D", end="high"), add("9D"), "9C 9D 9H 9S", 36),
        ("9C 9H 9S", add("7C"), add("7C=9D"), "9C 7C=9D 9H 9S", 36),
        ("7C=9C 9H 9S", add("9D"), add("9D"), "7C=9C 9D 9H 9S", 36),
        ("7C=9C 9H 9S", add("9C"), add("9C"), "9C 7C=9D 9H 9S", 36),
        ("7C=7C 7H 7S", add("XX"), add("XX=7C"), "XX=7C 7C=7D 7H 7S", 28),
    ],
)
def test_a_card_goes_where_it_fits(trick, move, complete, becomes, value):
    for sent in (move, complete):
        match = table(f"{move['card'][:2]} 2S 2D", others=[trick])
        outcome = match.play(0, sent)
        assert outcome.move == complete
        assert outcome.events_for(1) == [complete | {"seat": 0}]
        [grown] = match.view(None)["tricks"]
        assert (grown["cards"], grown["value"], grown["owner"]) == (becomes.split(), value, 1)
        assert match.view(None)["opened"] == [False, True]


@pytest.mark.parametrize(
    ("trick", "move", "code"),
    [
        ("4H 5H 6H", add("8H"), "does_not_fit"),
        ("4H 5H 6H", add("7S"), "does_not_fit"),
        ("4H 5H 6H", add("XX"), "does_not_fit"),
        ("4H 5H 6H", add("7H", end="low"), "does_not_fit"),
        ("4H 5H 7C=6H", add("6H"), "does_not_fit"),
        ("QH KH AH", add("2H"), "does_not_fit"),
        ("AH 2H 3H", add("KH"), "does_not_fit"),
        ("9C 9H 9S", add("9H"), "does_not_fit"),
        ("9C 9H 9S", add("7C=9H"), "does_not_fit"),
        ("XX 7H 7S", add("XX"), "does_not_fit"),
        ("9C 9D 9H 9S", add("7C"), "trick_complete"),
        (f"AH {TWO_TO_KING}", add("AH"), "trick_complete"),
        ("4H 5H 6H", add("7H", 1), "no_such_trick"),
        ("4H 5H 6H", add("7H", -1), "no_such_trick"),
        ("4H 5H 6H", add("7H", False), "bad_move"),
        ("4H 5H 6H", add("7H", end=["high"]), "bad_move"),
    ],
)
def test_a_card_that_does_not_fit_is_refused(trick, move, code):
    assert refusal(table(f"{move['card'][:2]} 2S 2D", others=[trick]), move) == code


def test_a_printed_joker_takes_the_face_that_a_set_lacks():
    match = table("XX 2S 2D", others=["6C XX=6D 6S"], wild="6D 6H")
    assert match.play(0, add("XX")).move == add("XX=6H")


@pytest.mark.parametrize("lay_off", ["anyone", "opened", "last_card"])
def test_an_own_run_ends_at_four_unless_the_house_lets_it_grow(lay_off):
    capped, growing = (
        table("7H 8H 2S 2D", own=["4H 5H 6H"], lay_off=lay_off, own_runs_grow=grow)
        for grow in (False, True)
    )
    capped.play(0, add("7H"))
    assert refusal(capped, add("8H")) == "own_run_ends"
    growing.play(0, add("7H"))
    growing.play(0, add("8H"))
    assert growing.view(0)["hand"] == ["2S", "2D"]


def test_under_opened_a_player_opens_before_adding():
    run = ["4H 5H 6H"]
    assert refusal(table("7H 2S 2D", others=run, lay_off="opened"), add("7H")) == "open_to_add"
    match = table("7H 2S 2D", own=OPENED, others=run, lay_off="opened")
    match.play(0, add("7H", 1))
    assert match.view(0)["hand"] == ["2S", "2D"]


def test_under_last_card_only_the_card_before_the_throw_is_added():
    setting = {"own": OPENED, "others": ["4H 5H 6H"], "lay_off": "last_card"}
    assert refusal(table("7H 8H 2S", **setting), add("7H", 1)) == "add_last_card_only"
    match = table("7H 2S", **setting)
    match.play(0, add("7H", 1))
    match.play(0, throw("2S"))
    assert match.totals == [1, -1]
