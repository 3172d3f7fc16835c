from engine.elewenjewe import GAME
from engine.elewenjewe.rules import Rules
from tests.engine.elewenjewe.tables import play, refusal, set_out, types

PENALTIES = {"wrong_capture": 3, "false_challenge": 2}


def refereed(hands="9S KS / 2C / 4C", table="6H 3C 7D XX", **more):
    return set_out(hands, table, referee="players", penalties=PENALTIES, **more)


def test_a_right_claim_and_a_wrong_one_look_alike():
    for cards in (["6H", "3C"], ["7D", "3C"]):
        match = refereed()
        turn = {"seat": 0, "card": "9S", "cards": [*cards, "XX"]}
        assert play(match, "capture 9S " + " ".join(cards)) == [{"type": "claim", **turn}]
        view = match.view(1)
        assert view["claim"] == {"type": "capture", **turn}
        assert (view["waiting_on"], view["actions"]) == ([1, 2], ["accept", "challenge"])
        assert (view["table"], view["hand_counts"]) == (["6H", "3C", "7D", "XX"], [1, 1, 1])


def test_a_claim_stands_once_all_have_accepted_in_any_order():
    match = refereed()
    play(match, "capture 9S 7D")
    assert types(play(match, "accept", seat=2)) == ["accept"]
    assert match.waiting_on == [1]
    assert types(play(match, "accept")) == ["accept", "capture"]
    view = match.view(None)
    assert (view["phase"], view["claim"], view["captured_counts"]) == ("play", None, [3, 0, 0])


def test_itakuta_leaves_the_table_as_it_was_and_says_why():
    match = refereed(piles=[(1, "AH 8H")], esun=True)
    play(match, "capture 9S AH 8H 6H 3C")
    challenge, wrong = play(match, "challenge", seat=2)
    assert challenge == {"type": "challenge", "seat": 2, "against": 0}
    assert (wrong["penalty"], wrong["reason"]["code"]) == (3, "pile_not_alone")
    view = match.view(None)
    assert (view["table"], len(view["piles"])) == (["6H", "3C", "7D", "XX", "9S"], 1)
    assert (view["penalties"], view["waiting_on"]) == ([3, 0, 0], [1])
    assert view["last_turns"][0]["type"] == "wrong_capture"


def test_a_false_challenge_costs_the_challenger():
    match = refereed()
    play(match, "capture 9S 6H 3C")
    assert types(play(match, "challenge", seat=2)) == ["challenge", "false_challenge", "capture"]
    assert match.view(None)["penalties"] == [0, 0, 2]


def test_the_server_still_refuses_what_is_no_capture_at_all():
    match = refereed(piles=[(1, "AH 8H")], esun=True)
    assert refusal(match, "capture 9S XX").code == "table_joker_alone"
    assert refusal(match, "capture 9S 8H").code == "part_of_pile"
    assert refusal(match, "capture 9S 9D").code == "not_on_table"


def test_a_wrong_last_card_still_sweeps_for_its_player():
    match = refereed("9S /", "7D", last_card_sweeps=True)
    play(match, "capture 9S 7D")
    play(match, "challenge")
    assert match.totals == [2 - 3, 0]


def test_hints_are_off_when_the_players_referee():
    assert GAME.allows_hints(Rules())
    assert not GAME.allows_hints(Rules(referee="players"))
