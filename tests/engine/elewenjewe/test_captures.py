"""The search for captures, against an oracle that tries everything."""

from functools import cache
from itertools import chain, combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import JOKER, PACK, RANKS
from engine.elewenjewe.bots.board import Reach, as_move, read_table, scoops
from engine.elewenjewe.captures import biggest, choices, fault
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import RANK_OF, tally
from tests.engine.elewenjewe.tables import play, refusal, set_out
from tests.harness.effort import effort

VARIANTS = [Rules(), *(Rules(yoruba=True, yoruba_matching=m) for m in ("faces", "none", "single"))]


def value(card):
    return RANKS.index(card[0]) + 1


def subsets(things):
    return (some for size in range(1, len(things) + 1) for some in combinations(things, size))


@cache
def splits(values, target):
    if sum(values) == target:
        return True
    return any(
        splits(tuple(v for at, v in enumerate(values) if at not in group), target)
        for group in subsets(range(len(values)))
        if sum(values[at] for at in group) == target
    )


def oracle(rules, card, cards):
    target, values = value(card), tuple(sorted(map(value, cards)))
    if rules.yoruba and values == (target,):
        return {"none": False, "single": True, "faces": target > 10}[rules.yoruba_matching]
    if rules.yoruba and len({target, *values}) <= len(values):
        return False
    return set(values) == {target} if target > 10 else splits(values, target)


@st.composite
def situations(draw):
    """A card and a table, mostly of cards that it might take."""
    card = draw(st.sampled_from(PACK))
    others = [other for other in PACK if other != card]
    low = [other for other in others if value(other) <= value(card)]
    table = st.lists(st.sampled_from(low), min_size=1, max_size=8, unique=True)
    extra = st.lists(st.sampled_from(others), max_size=1)
    return draw(st.sampled_from(VARIANTS)), card, list(dict.fromkeys(draw(table) + draw(extra)))


@settings(max_examples=effort(100, slow=3000))
@given(situations())
def test_the_check_and_the_biggest_capture_agree_with_brute_force(situation):
    rules, card, table = situation
    most = 0
    for cards in subsets(table):
        right = oracle(rules, card, cards)
        assert (fault(rules, card, cards, []) is None) == right, cards
        most = max(most, len(cards) * right)
    taken = biggest(rules, card, table, [])
    assert len(taken) == most
    assert not taken or oracle(rules, card, taken)


@st.composite
def layouts(draw):
    """Any card, jokers included, and a table with jokers and piles, under any rules of capture."""
    low = [card for card in PACK if value(card) <= 6 or card[0] == "K"]
    card, *rest = draw(st.lists(st.sampled_from(low), min_size=9, max_size=9, unique=True))
    piles = [rest[:2], rest[2:4]][: draw(st.integers(0, 2))]
    table = rest[4 : draw(st.integers(4, 8))] + [JOKER] * draw(st.integers(0, 1))
    takes = {"joker_takes": draw(st.sampled_from(["all", "one"]))}
    rules = draw(st.sampled_from(VARIANTS)).model_copy(update=takes)
    return rules, draw(st.sampled_from([card, card, JOKER])), table, piles


@settings(max_examples=effort(100, slow=3000))
@given(layouts())
def test_the_bots_see_the_scoops_that_the_rules_allow_and_none_is_bigger(layout):
    rules, card, table, piles = layout
    view = {"hand": [card], "table": table, "piles": [{"owner": 0, "cards": p} for p in piles]}
    plays = list(scoops(Reach(rules), RANK_OF[card], *read_table(view)))
    seen = [as_move(play, view)["cards"] for play in plays]

    assert sorted(map(tally, seen)) == sorted(map(tally, choices(rules, card, table, piles)))
    assert [play.points for play in plays] == [1 + len(cards) for cards in seen]
    assert all(fault(rules, card, cards, piles) is None for cards in seen)
    lots = [*piles, *([other] for other in table if other != JOKER)]
    tried = ([*chain(*some), *[JOKER] * table.count(JOKER)] for some in subsets(lots))
    right = [cards for cards in tried if fault(rules, card, cards, piles) is None]
    assert max(map(len, seen), default=0) == max(map(len, right), default=0)


def test_a_ten_takes_a_table_of_all_other_number_cards():
    table = [card for card in PACK if value(card) <= 10 and card != "TS"]
    match = set_out("TS KS / KH", " ".join(table))
    assert match.ask(0, {"what": "captures"})["captures"][0]["cards"] == table
    play(match, "capture TS " + " ".join(table))
    assert match.view(0)["captured_counts"] == [40, 0]


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        ({}, "9S 7D 3C", "7 + 3 is 10, not 9."),
        ({}, "9S 9D 7D AC", "7 + A is 8, not 9."),
        ({}, "9S 7D", "The 7♦ alone does not make 9."),
        ({}, "9S 7D 7H 4C", "7 + 7 + 4 can't be split into groups that each make 9."),
        ({}, "9S TH", "The 10♥ is worth more than the 9♠."),
        ({}, "9S KD", "The K♦ has no value, so the 9♠ can't take it."),
        ({}, "KS KD QD", "The K♠ takes only its own rank, not the Q♦."),
        ({}, "9S 2H", "The 2♥ is not on the table."),
        ({}, "9S 9D 9D", "You chose the 9♦ twice."),
        ({}, "9S", "Choose at least one card from the table."),
        ({}, "8S 7D AC", "You don't hold the 8♠."),
        ({"yoruba": True}, "9S 7D AC AH", "Dodo! The A♣ and the A♥ have the same rank"),
        ({"yoruba": True}, "9S 9D", "Dodo! The 9♠ and the 9♦ have the same rank"),
        ({"yoruba": True}, "KS KD KH", "Dodo! The K♠ may take one card of its own rank"),
        ({"yoruba": True}, "9S 7D 3C", "7 + 3 is 10, not 9."),
    ],
)
def test_a_wrong_capture_is_explained(rules, text, message):
    match = set_out("9S KS / 2C", "7D 7H 4C 3C AC AH 9D TH KD KH QD", **rules)
    assert refusal(match, f"capture {text}").message.startswith(message)


def test_both_table_jokers_go_with_a_capture_and_are_stored_with_it():
    match = set_out("9S KS / 2C", "XX 9D XX", jokers=True)
    outcome = match.play(0, {"type": "capture", "card": "9S", "cards": ["XX", "9D"], "note": 1})
    assert outcome.move == {"type": "capture", "card": "9S", "cards": ["9D", JOKER, JOKER]}
    assert match.view(0)["captured_counts"] == [4, 0]


@pytest.mark.parametrize(("cards", "ipalemo"), [("KD 2H 3H", True), ("KD", False)])
def test_ipalemo_is_a_joker_clearing_the_table(cards, ipalemo):
    match = set_out("XX KS / 2C", "KD", piles=[(1, "2H 3H")], jokers=True, esun=True)
    assert play(match, f"capture XX {cards}")[0]["ipalemo"] is ipalemo


def test_a_joker_that_takes_one_may_take_a_whole_pile():
    match = set_out("XX KS / 2C", "KD XX", piles=[(1, "2H 3H")], jokers=True, joker_takes="one")
    assert refusal(match, "capture XX 2H 3H KD").code == "joker_takes_one"
    assert refusal(match, "capture XX 2H").code == "part_of_pile"
    assert play(match, "capture XX 2H 3H")[0]["cards"] == ["2H", "3H", JOKER]


@pytest.mark.parametrize(
    ("text", "rules", "capture", "build"),
    [
        ("5H 4S", {}, "card_too_low", None),
        ("9C 4S 5D", {}, None, "no_card_for_pile"),
        ("5H 5D", {"esun": False}, None, "esun_is_off"),
        ("XX 4S 5D", {"joker_takes": "one"}, "joker_takes_one", "joker_in_pile"),
        # Whether a scoop is right is for the players to see.
        ("9C 4S", {"referee": "players"}, None, "no_card_for_pile"),
    ],
)
def test_a_check_tells_what_trying_would(text, rules, capture, build):
    card, *cards = text.split()
    for kind, code in (("capture", capture), ("build", build)):
        match = set_out("5H 9C XX / 2C", "4S 5D", **{"esun": True} | rules)
        why = match.ask(0, {"what": "check", "card": card, "cards": cards})[kind]
        assert (why and why["code"]) == code
        if why:
            assert refusal(match, f"{kind} {text}").message == why["message"]
        else:
            play(match, f"{kind} {text}")
