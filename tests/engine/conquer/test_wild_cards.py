"""One wild card to a trick, swapping, and the printed joker after the call `both`."""

import pytest

from tests.engine.conquer.tables import OPENED, add, go_out, meld, refusal, swap, table, take, throw

ONE = {"one_wild_per_trick": True, "wild": "7C 7S", "own": OPENED}
SWAP = {"swap_wild": True, "own": OPENED}


def last_trick(match):
    return " ".join(match.view(0)["tricks"][-1]["cards"])


@pytest.mark.parametrize(
    ("wild", "cards", "read"),
    [
        ("7C 7S", "8C 9C 7C", "8C 9C 7C=TC"),
        ("7C 7S", "8C 7S 7C", "7C=7C 8C 7S=9C"),
        ("7C 7S", "7H 7D 7S", "7D 7H 7S=7S"),
        ("7C 7S", "7C 7C 7S", "7C=7C 7C=7D 7S=7S"),
        ("7C 7S", "7C 7S 7S", "7C=7C 7S=7D 7S=7S"),
        ("7C 7S", "XX 7C 7H", "7C=7C 7H XX=7S"),
        ("7C 9C", "XX 7C 7C", "7C=7C 7C=8C XX=9C"),
    ],
)
def test_the_best_reading_keeps_to_one_stand_in(wild, cards, read):
    match = table(f"{cards} 2D", **ONE | {"wild": wild})
    match.play(0, meld(cards))
    assert last_trick(match) == read


def test_a_second_stand_in_is_refused_and_a_wild_card_goes_where_it_is_itself():
    match = table("7C 7S 4H 2D", others=["8C 7S=9C TC"], **ONE)
    assert refusal(match, meld("4H 7C 7S")) == "one_wild_only"
    assert refusal(match, add("7S", 1)) == "one_wild_only"
    assert match.ask(0, {"what": "places", "card": "7S"})["refusal"]["code"] == "one_wild_only"
    assert match.play(0, add("7C", 1)).move == add("7C=7C", 1, end="low")


def test_a_swap_keeps_to_the_limit():
    match = table("XX 2D", others=["7C=7C 7S=7S 7C=7D"], swap_wild=True, **ONE)
    assert refusal(match, swap("XX=7C", 1, wild="7S")) == "wild_not_freed"
    assert match.play(0, swap("XX", 1, wild="7S")).move == swap("XX=7S", 1, wild="7S")


@pytest.mark.parametrize(
    ("trick", "move", "after", "freed"),
    [
        ("4H 7C=5H 7S=6H", swap("6H", 1), "4H 7C=5H 6H", "7S"),
        ("5C 6C 7S=7C", swap("XX", 1), "5C 6C XX=7C", "7S"),
        ("8C 8D 8H 7C=8S", swap("8S", 1), "8C 8D 8H 8S", "7C"),
        ("8C 8D 7C=8H", swap("8S", 1), "8C 8D 8S", "7C"),
        ("8C 7C=8H 7S=8S", swap("8S", 1), "8C 7C=8H 8S", "7S"),
        ("8C 7C=8H 7S=8S", swap("8S", 1, wild="7C"), "8C 7S=8H 8S", "7C"),
    ],
)
def test_a_swap_leaves_the_same_trick_and_is_told_to_all(trick, move, after, freed):
    match = table(f"{move['card']} 2D", others=[trick], wild="7C 7S", **SWAP)
    outcome = match.play(0, move)
    assert (last_trick(match), match.view(0)["hand"]) == (after, ["2D", freed])
    assert outcome.move["wild"] == freed
    assert outcome.events_for(None) == [outcome.move | {"seat": 0}]


@pytest.mark.parametrize(
    ("setting", "move", "code"),
    [
        ({"swap_wild": False}, swap("6H", 1), "no_swapping"),
        ({"own": []}, swap("6H", 0), "open_to_swap"),
        ({"discards": "2C"}, swap("6H", 1), "wrong_phase"),
        ({}, swap("7C=6H", 1), "nothing_to_swap"),
        ({}, swap("7H", 1), "nothing_to_swap"),
        ({}, swap("6H", 2), "no_such_trick"),
        ({}, swap("5H", 1), "not_in_hand"),
        ({}, swap("6H", 1, wild=7), "bad_move"),
    ],
)
def test_why_a_swap_is_refused(setting, move, code):
    assert refusal(table("6H 7H 7C", others=["4H 5H 7C=6H"], **SWAP | setting), move) == code


def test_places_lists_swaps_beside_additions():
    match = table("8S 2D 3D", others=["8C 8D 7C=8H"], **SWAP)
    answer = match.ask(0, {"what": "places", "card": "8S"})
    assert answer == {"moves": [add("8S", 1)], "swaps": [swap("8S", 1, wild="7C")], "refusal": None}


def test_go_out_makes_no_swap_but_a_swap_may_win_a_double():
    match = table("6H", others=["4H 5H 7C=6H"], **SWAP)
    match.play(0, swap("6H", 1))
    match.play(0, throw("7C"))
    assert match.totals == [2, -2]
    assert refusal(table("6H 2D", others=["4H 5H 7C=6H"], **SWAP), go_out()) == "cannot_go_out"


def test_the_twin_of_a_taken_wild_card_may_be_thrown_once_it_is_swapped_for():
    match = table("6H", others=["4H 5H 7C=6H"], discards="7C", **SWAP)
    for move in (take(), swap("6H", 1), throw("7C")):
        match.play(0, move)
    assert match.view(0)["hand"] == ["7C"]


def test_after_both_a_printed_joker_pairs_with_either_rank():
    match = table("XX 7S XX 9S 2H 2D KC KS 4H 4D JD QD KD 5S", wild="7C 9C", more_calls=True)
    match.play(0, go_out())
    assert match.view(0)["last_round"]["details"]["doubles"] == ["pairs"]
