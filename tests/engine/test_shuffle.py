import hashlib
import hmac
from collections import Counter
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from engine.cards import PACK
from engine.shuffle import Chance, _below, cut, first_dealer, shuffled


@given(st.binary())
def test_a_shuffle_keeps_the_cards(seed):
    assert sorted(shuffled(PACK, seed)) == sorted(PACK)


def test_a_shuffle_is_the_same_in_every_release():
    assert " ".join(shuffled(PACK, bytes(32))[:8]) == "2C JH 2S 6H TS AD 6S JC"


def test_every_order_is_equally_likely():
    orders = Counter(tuple(shuffled("abcd", b"%d" % number)) for number in range(12_000))
    chi_squared = sum((orders[order] - 500) ** 2 / 500 for order in permutations("abcd"))
    # The 99.9th percentile for 23 degrees of freedom.
    assert chi_squared < 49.7


def test_words_that_would_favour_low_numbers_are_skipped():
    assert _below(3, iter([2**32 - 1, 2**32 - 2])) == 2


def test_the_cut_puts_the_top_cards_underneath():
    assert cut(list("abcde"), 2) == list("cdeab")


def test_each_shuffle_has_a_seed_of_its_own():
    expected = hmac.new(b"secret", b"2/1/3", hashlib.sha256).digest()
    assert Chance(b"secret", 2).seed(deal=1, reshuffle=3) == expected
    assert "secret" not in repr(Chance(b"secret", 2))


def test_any_seat_may_deal_first():
    assert {first_dealer(b"%d" % number, 5) for number in range(50)} == set(range(5))
