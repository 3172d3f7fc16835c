"""Penalties in points and in cards, and the account of them in a round's details."""

from tests.engine.elewenjewe.tables import play, set_out, types

STOCK = "2S 3S 4S 5S 6S 7S 8S 9S"


def paying(hands, table="", **more):
    return set_out(hands, table, penalty_cards=True, **more)


def test_a_peek_is_paid_with_the_card_won_last_before_the_pile_shows():
    match = paying("9S / 2C", "KD", captured="4C 4D 5C /")
    assert play(match, "peek") == [{"type": "peek", "seat": 0, "penalty": 0, "paid": ["5C"]}]
    view = match.view(0)
    assert (view["captured"], view["table"]) == (["4C", "4D"], ["KD", "5C"])


def test_a_warning_costs_no_card():
    match = paying("9S / 2C", captured="4C 4D /", penalties={"peek": 0})
    assert play(match, "peek")[0]["paid"] == []
    assert match.view(0)["captured_counts"] == [2, 0]


def test_a_joker_that_a_false_challenger_pays_waits_for_the_next_scoop():
    match = paying("XX KS / 2C", "KD", captured="/ 4C XX", jokers=True, referee="players")
    play(match, "capture XX KD")
    _, penalty, scoop = play(match, "challenge")
    assert (penalty["paid"], scoop["cards"], scoop["ipalemo"]) == (["XX"], ["KD"], True)
    view = match.view(None)
    assert (view["table"], view["captured_counts"]) == (["XX"], [2, 1])


def test_piles_that_fall_with_a_deal_are_paid_in_cards_while_there_are_any():
    piles = [(0, "2H 3H"), (0, "AH 4H")]
    match = paying("KS /", piles=piles, captured="4C /", stock=STOCK, esun_deadline="deal")
    events = play(match, "trail KS")
    assert types(events) == ["trail", "pile_fell", "pile_fell", "deal"]
    assert [(event["paid"], event["penalty"]) for event in events[1:3]] == [(["4C"], 0), ([], 1)]


def test_a_pile_that_outlasts_the_round_costs_points():
    match = paying("KS /", piles=[(0, "2H 3H")], captured="4C 4D /", esun_deadline="deal")
    assert play(match, "trail KS")[1]["paid"] == []
    details = match.view(None)["last_round"]["details"]
    assert (details["captured_counts"], details["penalties"]) == ([2, 0], [1, 0])


def test_the_details_list_each_penalty_with_its_reason():
    costs = {"peek": 0, "wrong_capture": 3, "esun": 2}
    more = {"piles": [(1, "2H 3H")], "captured": "4C 4D /", "referee": "players"}
    match = paying("9S /", "7D", penalties=costs, **more)
    for text in ("peek", "capture 9S 7D", "challenge"):
        play(match, text)
    assert match.view(None)["last_round"]["details"]["charges"] == [
        {"seat": 0, "reason": "peek", "points": 0, "cards": 0},
        {"seat": 0, "reason": "wrong_capture", "points": 1, "cards": 2},
        {"seat": 1, "reason": "esun", "points": 2, "cards": 0},
    ]
    assert match.totals == [-1, -2]
