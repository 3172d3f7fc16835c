import pytest

from tests.engine.elewenjewe.tables import play, refusal, set_out, types

STOCK = "2S 3S 4S 5S 6S 7S 8S 9S"


@pytest.mark.parametrize(
    ("rules", "text", "code"),
    [
        ({}, "4S", "nothing_chosen"),
        ({}, "4S XX", "joker_in_pile"),
        ({}, "XX 3C", "joker_in_pile"),
        ({}, "4S AH 2H", "pile_is_closed"),
        ({}, "4S 5C", "no_card_for_pile"),
        # The card played can't be the one that is kept.
        ({}, "4S 4C", "no_card_for_pile"),
        ({}, "QS QD 3C", "no_card_for_pile"),
        ({"yoruba": True}, "QS QD", "dodo"),
        ({"yoruba": True}, "7S 4C 3C", "no_card_for_pile"),
        ({"referee": "players"}, "4S 5C", "no_card_for_pile"),
    ],
)
def test_a_wrong_pile_is_refused(rules, text, code):
    match = set_out(
        "4S 7S QS QH XX / 2C", "3C 4C 5C QD XX", piles=[(1, "AH 2H")], esun=True, **rules
    )
    assert refusal(match, f"build {text}").code == code


def test_two_queens_make_a_pile():
    match = set_out("QS QH / 2C", "QD 3C", esun=True)
    assert play(match, "build QS QD") == [
        {"type": "build", "seat": 0, "card": "QS", "cards": ["QD"]}
    ]
    view = match.view(None)
    assert (view["table"], view["piles"]) == (["3C"], [{"owner": 0, "cards": ["QS", "QD"]}])


def test_under_yoruba_rules_a_pile_does_not_fall_to_a_rank_that_it_holds():
    match = set_out("3S 6S / 2C", piles=[(1, "AH 2H 3H")], esun=True, yoruba=True)
    assert refusal(match, "capture 3S AH 2H 3H").code == "dodo"
    assert types(play(match, "capture 6S AH 2H 3H")) == ["capture"]


def test_two_piles_are_not_taken_together_but_a_table_joker_comes_along():
    match = set_out("5S 6S / 2C", "XX", piles=[(0, "AH 4H"), (1, "2H 3H")], esun=True)
    assert refusal(match, "capture 5S AH 4H 2H 3H").code == "pile_not_alone"
    assert play(match, "capture 5S 2H 3H")[0]["cards"] == ["2H", "3H", "XX"]


def test_a_pile_outlasts_a_deal_unless_that_is_its_deadline():
    match = set_out("KS / QH", piles=[(0, "2H 3H")], stock=STOCK, esun=True)
    play(match, "trail KS")
    assert types(play(match, "trail QH")) == ["trail", "deal"]
    assert len(match.view(0)["piles"]) == 1


def test_each_pile_that_falls_is_charged():
    piles = [(0, "2H 3H"), (0, "AH 4H")]
    match = set_out("KS / QH", piles=piles, esun=True, penalties={"esun": 4})
    play(match, "trail KS")
    events = play(match, "trail QH")
    assert events[1] == {"type": "pile_fell", "seat": 0, "cards": ["2H", "3H"], "penalty": 4}
    assert match.totals == [-8, 0]
