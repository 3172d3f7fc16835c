"""What is a trick, how it is read, and what it is worth."""

from itertools import permutations

import pytest

from tests.engine.conquer.tables import OPENED, meld, refusal, table


def holding(cards, wild):
    hand = " ".join(label[:2] for label in cards.split())
    return table(f"{hand} JD", own=OPENED, wild=wild)


@pytest.mark.parametrize(
    ("wild", "cards", "kind", "value", "lies_as"),
    [
        ("7C", "5S 5C 5H", "set", 15, "5C 5H 5S"),
        ("7C", "QS QC QH QD", "set", 40, "QC QD QH QS"),
        ("7C", "AS AC AH", "set", 33, "AC AH AS"),
        ("7C", "JH 9H TH", "run", 29, "9H TH JH"),
        ("7C", "3S AS 2S", "run", 6, "AS 2S 3S"),
        ("7C", "AS QS KS JS", "run", 41, "JS QS KS AS"),
        # A wild card reads as high as it can.
        ("7C", "7C 4H 5H", "run", 15, "4H 5H 7C=6H"),
        ("7C", "7C 4H 6H", "run", 15, "4H 7C=5H 6H"),
        ("7C", "7C KH AH", "run", 31, "7C=QH KH AH"),
        ("7C", "7C 2H 3H", "run", 9, "2H 3H 7C=4H"),
        ("7C", "7C 7C AH", "set", 33, "7C=AC 7C=AD AH"),
        ("7C", "7C 7C 4H", "run", 15, "4H 7C=5H 7C=6H"),
        ("7C", "7C 5C 6C", "run", 18, "5C 6C 7C=7C"),
        # Ties: a run before a set, the higher run, and suits in order.
        ("7C", "7C 7C TH", "run", 30, "TH 7C=JH 7C=QH"),
        ("7C", "7C 7C JH", "run", 30, "JH 7C=QH 7C=KH"),
        ("7C", "7C 9C 9H", "set", 27, "9C 7C=9D 9H"),
        ("6D 6H", "6D 6H 6H", "set", 33, "6D=AC 6H=AD 6H=AH"),
        ("6D 6H", "6D 6D 6H 6H", "set", 44, "6D=AC 6D=AD 6H=AH 6H=AS"),
        # Pins.
        ("7C", "7C=3H 4H 5H", "run", 12, "7C=3H 4H 5H"),
        ("7C", "7C=AH 2H 3H", "run", 6, "7C=AH 2H 3H"),
        ("7C", "7C=4S 7C 4H", "set", 12, "7C=4C 4H 7C=4S"),
        ("7C", "4H=4H 5H 6H", "run", 15, "4H 5H 6H"),
        # Printed jokers.
        ("7C", "XX 8C 9C", "run", 24, "XX=7C 8C 9C"),
        ("7C", "XX 7C 7S", "set", 21, "XX=7C 7C=7D 7S"),
        ("6D 6H", "XX 4H 5H", "run", 15, "4H 5H XX=6H"),
        ("6D 6H", "XX XX 6C", "set", 18, "6C XX=6D XX=6H"),
        ("6D 6H", "XX=6D XX 6S", "set", 18, "XX=6D XX=6H 6S"),
        ("6D 6H", "XX 6C 6S", "set", 18, "6C XX=6D 6S"),
        ("6D 6H", "XX 6H 6H", "run", 21, "XX=6D 6H=7D 6H=8D"),
    ],
)
def test_a_trick_has_one_reading_in_any_order(wild, cards, kind, value, lies_as):
    expected = {"owner": 0, "kind": kind, "value": value, "cards": lies_as.split()}
    for order in [*map(" ".join, permutations(cards.split())), lies_as]:
        match = holding(cards, wild)
        assert match.play(0, meld(order)).move == meld(lies_as)
        assert match.view(None)["tricks"][-1] == expected


@pytest.mark.parametrize(
    ("wild", "cards", "code"),
    [
        ("7C", "5S 5C", "trick_size"),
        ("7C", "2S 3S 4S 5S 6S", "trick_size"),
        ("7C", "5S 5S 5H", "twins_in_set"),
        ("7C", "7C=5S 5S 5H", "twins_in_set"),
        ("7C", "KS AS 2S", "ace_in_the_middle"),
        ("7C", "KS 7C 2S", "ace_in_the_middle"),
        ("7C", "4S 5S 6H", "not_a_trick"),
        ("7C", "4S 5S 7S", "not_a_trick"),
        ("7C", "4S 5S 7C=8S", "not_a_trick"),
        ("7C", "4S 5S XX", "joker_not_wild"),
        ("7C", "7S XX XX", "joker_not_wild"),
        ("6D 6H", "XX XX XX", "joker_not_wild"),
        ("7C", "4S 5S XX=6S", "cannot_stand_for"),
        ("7C", "4S 5S 9H=6S", "cannot_stand_for"),
    ],
)
def test_what_is_no_trick_is_refused_with_the_reason(wild, cards, code):
    assert refusal(holding(cards, wild), meld(cards)) == code


@pytest.mark.parametrize(
    "tricks",
    [None, [], "4S", ["4S"], [[4]], [["4s"]], [["7C="]], [["7C=XX"]], [["7C-4S"]], [["4S"]] * 15],
)
def test_malformed_tricks_are_a_bad_move(tricks):
    assert refusal(table("4S 5S 6S 7C"), {"type": "meld", "tricks": tricks}) == "bad_move"
