"""The winning hands, double games, the result, and arrangements that a client or journal gives."""

import pytest

from tests.engine.conquer.tables import (
    OPENED,
    add,
    event_types,
    go_out,
    meld,
    refusal,
    table,
    throw,
)

THIRTEEN = "AS 2S 3S AH 2H 3H AD 2D 3D AC 2C 3C 4C"
FOURS = "2S 3S 4S 5S QC QD QH QS 8D 9D TD JD"
THREES = "2S 3S 4S QC QD QH 8D 9D TD AC AD AS"
PAIRS = "2S 2C 9H 9D KS KS 4H 4D JC JS 5S 6S 7S"
RUN = ["4H 5H 6H"]
WITH_FOUR_OF_EACH = {"wild": "6D 6H", "others": ["7D 8D 9D", "3H 4H 5H"]}


@pytest.mark.parametrize(
    ("hand", "setting", "stake"),
    [
        (f"{THIRTEEN} KH", {}, 1),
        (f"{THIRTEEN} XX", {}, 1),
        (f"{THIRTEEN} 7C", {}, 2),
        (f"{THIRTEEN} KH", {"lay_off": "last_card"}, 1),
        (f"{FOURS} 7H KH", {}, 0),
        (f"{FOURS} 7H KH", {"others": RUN, "lay_off": "last_card"}, 1),
        (f"{THREES} 7H KH", {"others": RUN, "lay_off": "opened"}, 1),
        (f"{FOURS} 6S KH", {}, 0),
        (f"{FOURS} 6S KH", {"own_runs_grow": True}, 1),
        (f"{FOURS} 7C 7C", {}, 2),
        ("AH 2H 3H 7H 8H 9H KS", {"own": OPENED, "others": RUN}, 1),
        ("2H 3H 7H 9H 7C KS", {"own": OPENED, "others": RUN}, 1),
        ("3H 7H KS", {"own": OPENED, "others": RUN, "lay_off": "last_card"}, 0),
        ("3H 7H KS", {"own": RUN}, 0),
        ("3H 7H KS", {"own": RUN, "own_runs_grow": True}, 1),
        ("7C KS", {"own": OPENED}, 0),
        ("7C 7C", {"own": OPENED, "others": RUN}, 2),
        ("KS", {"own": OPENED}, 1),
        ("XX XX XX XX 6D 6D 6H 6H 2C 9S KH QS 4S AD", WITH_FOUR_OF_EACH, 0),
        ("XX XX XX XX 6D 6D 6H 6H 6C 9S KH 9C KS AD", WITH_FOUR_OF_EACH, 2),
        (f"{PAIRS} AD", {}, 2),
        (f"{PAIRS} 7C", {}, 2),
        (PAIRS.replace("9D", "7C") + " AD", {}, 2),
        (PAIRS.replace("9H 9D", "XX 7S") + " AD", {}, 2),
        (PAIRS.replace("9D", "XX") + " AD", {}, 0),
        (PAIRS.replace("9D", "9S") + " AD", {}, 0),
        (PAIRS.replace("5S 6S 7S", "5S 5C AH") + " AD", {}, 0),
        # With the discard.
        (THIRTEEN.replace("4C", "KH"), {"discards": "4C"}, 1),
        (THIRTEEN, {"discards": "KH"}, 0),
        (THIRTEEN, {"discards": "7C"}, 1),
        (THIRTEEN, {"discards": "AS"}, 1),
        (PAIRS.replace("9D", "AD"), {"discards": "9D"}, 0),
    ],
)
def test_what_a_hand_wins(hand, setting, stake):
    match = table(hand, players=3, **setting)
    if stake:
        match.play(0, go_out())
        view = match.view(None)
        assert view["totals"] == [2 * stake, -stake, -stake]
        assert view["last_round"]["double"] == (stake == 2)
    else:
        assert refusal(match, go_out()) == "cannot_go_out"


def test_a_named_throw_can_rule_out_the_double_or_the_win():
    match = table("4S 5S 6S 7C", own=OPENED)
    assert refusal(match, go_out(discard="9H")) == "not_in_hand"
    match.play(0, go_out(discard="4S"))
    assert match.totals == [1, -1]
    assert refusal(table(f"{THIRTEEN} KH"), go_out(discard="2S")) == "cannot_go_out_throwing"


def test_a_wild_card_thrown_last_step_by_step_is_a_double():
    match = table("4S 5S 6S 7H 7C", own=OPENED, others=RUN)
    for move in (meld("4S 5S 6S"), add("7H", 1), throw("7C")):
        match.play(0, move)
    assert match.totals == [2, -2]
    assert match.view(None)["last_round"]["details"]["doubles"] == ["wild_throw"]


def test_going_out_is_told_step_by_step_and_stored_in_full():
    match = table("9S TS 7C 2D", own=OPENED, others=RUN, discards="3H", rounds=1)
    outcome = match.play(0, go_out())
    lay_offs = [{"card": "3H", "trick": 1, "end": "low"}]
    tricks = [["9S", "TS", "7C=JS"]]
    assert outcome.move == go_out(discard="2D", tricks=tricks, lay_offs=lay_offs, pairs=[])
    assert event_types(outcome)[:5] == ["take", "meld", "lay_off", "discard", "go_out"]
    details = match.view(None)["last_round"]["details"]
    assert (details["winner"], details["discard"], details["lay_offs"]) == (0, "2D", lay_offs)
    assert details["hands"] == [[], match.view(1)["hand"]]
    assert [trick["value"] for trick in details["tricks"]] == [40, 18, 29]


def test_the_result_shows_the_pairs_and_both_reasons_for_a_double():
    match = table(f"{PAIRS} 7C")
    match.play(0, go_out(discard="7C"))
    details = match.view(None)["last_round"]["details"]
    assert details["doubles"] == ["pairs", "wild_throw"]
    assert [card for pair in details["pairs"] for card in pair] == PAIRS.split()[:10]


def test_a_given_arrangement_is_played_as_given_though_a_better_one_exists():
    match = table("4S 5S 6S 7C", own=OPENED)
    outcome = match.play(0, go_out(discard="6S", tricks=[["5S", "7C=3S", "4S"]]))
    assert outcome.move["tricks"] == [["7C=3S", "4S", "5S"]]
    assert match.totals == [1, -1]


def pairs(cards=PAIRS, **changes):
    cards = cards.split()
    given = [cards[at : at + 2] for at in range(0, 10, 2)]
    return {"discard": "AD", "pairs": given, "tricks": [cards[10:]]} | changes


TWO_ADDED = {"discard": "KS", "lay_offs": [{"card": "7H", "trick": 1}, {"card": "8H", "trick": 1}]}
NEAR_RUN = {"own": OPENED, "others": RUN}


@pytest.mark.parametrize(
    ("hand", "setting", "fields", "code"),
    [
        ("7H 8H KS", NEAR_RUN | {"lay_off": "last_card"}, TWO_ADDED, "add_last_card_only"),
        ("7H 8H KS 2D", NEAR_RUN, TWO_ADDED, "cards_left_over"),
        ("7H 8H", NEAR_RUN | {"discards": "KS"}, TWO_ADDED, "keep_another_throw"),
        ("7H 8H 2D", NEAR_RUN, TWO_ADDED, "not_in_hand"),
        ("7H 8H KS", {"own": [*OPENED, *RUN]}, TWO_ADDED, "own_run_ends"),
        ("7H 8H KS", NEAR_RUN, {"lay_offs": TWO_ADDED["lay_offs"]}, "bad_move"),
        ("7H 8H KS", NEAR_RUN, TWO_ADDED | {"lay_offs": ["7H"]}, "bad_move"),
        ("7H 8H KS", NEAR_RUN, TWO_ADDED | {"lay_offs": None}, "bad_move"),
        ("7H 8H KS 2D", {}, {"discard": "2D", "tricks": [["7H", "8H", "KS"]]}, "not_a_trick"),
        (PAIRS, {"discards": "AD"}, pairs(), "pairs_from_hand"),
        ("9H 9D AD", {"own": OPENED}, pairs(pairs=[["9H", "9D"]], tricks=[]), "pairs_from_hand"),
        (f"{PAIRS} AD", {}, pairs(tricks=[]), "pairs_shape"),
        (f"{PAIRS} AD", {}, pairs(pairs=[PAIRS.split()[:10]]), "pairs_shape"),
        (f"{PAIRS} AD", {}, pairs(PAIRS.replace("2C 9H", "9H 2C")), "not_a_pair"),
        (f"{PAIRS} AD", {}, pairs(PAIRS.replace("2C", "2C=2S")), "not_a_pair"),
        (f"{PAIRS} AD", {}, pairs(PAIRS.replace("2C", "2S")), "not_in_hand"),
    ],
)
def test_a_given_arrangement_is_checked_in_full(hand, setting, fields, code):
    assert refusal(table(hand, **setting), go_out(**fields)) == code


def test_the_deal_moves_on_and_totals_add_up():
    match = table("KS", own=OPENED, players=4, rounds=2)
    match.play(0, throw("KS"))
    view = match.view(0)
    assert (view["round"], view["phase"], view["dealer"], view["waiting_on"]) == (2, "cut", 0, [3])
    assert (view["totals"], view["hand"], view["tricks"]) == ([3, -1, -1, -1], [], [])


def test_a_malformed_throw_is_a_bad_move_even_with_no_discard_to_take():
    assert refusal(table("2S 3S", phase="draw"), go_out(discard=5)) == "bad_move"
