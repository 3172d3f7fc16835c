"""The questions that a client asks, and the hints."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import IllegalMove, Match
from engine.conquer import GAME
from tests.engine.conquer.probe import redeal
from tests.engine.conquer.tables import OPENED, add, dealt, in_play, meld, table, take
from tests.harness.effort import effort


def worth(match, *tricks, seat=0):
    return match.ask(seat, {"what": "worth", "tricks": meld(*tricks)["tricks"]})


def places(match, card, seat=0):
    return match.ask(seat, {"what": "places", "card": card})


def test_only_arrange_and_hint_are_hints():
    assert {name for name, question in GAME.questions.items() if question.is_hint} == {
        "arrange",
        "hint",
    }


def test_worth_reads_each_staged_group_and_adds_them_up():
    answer = worth(table("9S 7C TS KC KH 2D"), "9S 7C TS", "KC KH")
    run, pair = answer["tricks"]
    assert (run["kind"], run["value"], run["refusal"]) == ("run", 29, None)
    assert [" ".join(each["cards"]) for each in run["readings"]] == ["9S TS 7C=JS", "7C=8S 9S TS"]
    assert (pair["kind"], pair["value"], pair["refusal"]["code"]) == (None, 0, "trick_size")
    assert (answer["total"], answer["needed"], answer["move"]) == (29, 41, None)


def test_worth_keeps_a_pin_and_still_offers_the_other_readings():
    [trick] = worth(table("9S 7C 7C 2D"), "7C=8S 9S 7C=7S")["tricks"]
    assert trick["value"] == 24
    readings = [(each["kind"], each["value"]) for each in trick["readings"]]
    assert readings == [("run", 29), ("run", 27), ("set", 27), ("run", 24)]


@pytest.mark.parametrize(("discards", "make"), [("", meld), ("5H", take)])
def test_worth_gives_the_move_once_the_tricks_make_41(discards, make):
    match = table("9S 7C TS 4C 4D 4H 2D", discards=discards)
    assert worth(match, "9S 7C TS")["refusal"]["params"] == {"total": 29, "needed": 41}
    answer = worth(match, "9S 7C TS", "4H 4D 4C")
    assert answer["move"] == make("9S TS 7C=JS", "4C 4D 4H")
    assert match.play(0, answer["move"]).move == answer["move"]


def test_worth_answers_before_play_and_out_of_turn_but_gives_no_move():
    assert worth(dealt())["refusal"]["code"] == "wrong_phase"
    match = in_play()
    waiting = (match.waiting_on[0] + 1) % 3
    assert worth(match, seat=waiting)["refusal"]["code"] == "not_your_turn"


def test_places_lists_every_trick_and_end():
    match = table("7C 7H 2D", own=["4H 5H 6H"], others=["8H 9H TH", "9C 9D 9S", "JS QS KS AS"])
    assert places(match, "7H")["moves"] == [add("7H", 0, end="high"), add("7H", 1, end="low")]
    wild = [move["card"][3:] for move in places(match, "7C")["moves"]]
    assert wild == ["7H", "3H", "JH", "7H", "9H", "TS"]


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ({}, "fits_no_trick"),
        ({"own": ["3H 4H 5H 6H"]}, "own_run_ends"),
        ({"others": ["4H 5H 6H"], "lay_off": "opened"}, "open_to_add"),
        ({"others": ["4H 5H 6H"], "discards": "9D"}, "wrong_phase"),
    ],
)
def test_places_says_why_there_is_none(setting, code):
    answer = places(table("7H 2D 2S", **setting), "7H")
    assert (answer["moves"], answer["refusal"]["code"]) == ([], code)


@pytest.mark.parametrize(
    ("hand", "discards", "named", "stake"),
    [("4S 5S 6S 7C", "", None, 2), ("4S 5S 6S 7C", "", "4S", 1), ("4S 5S 2D", "6S", None, 1)],
)
def test_go_out_says_what_the_move_will_win(hand, discards, named, stake):
    match = table(hand, own=OPENED, discards=discards)
    answer = match.ask(0, {"what": "go_out", "discard": named})
    assert answer["double"] == (stake == 2)
    match.play(0, answer["move"])
    assert match.totals[0] == stake


def test_go_out_says_when_the_hand_does_not():
    answer = table("4S 5S 9D 2D").ask(0, {"what": "go_out"})
    assert (answer["move"], answer["refusal"]["code"]) == (None, "cannot_go_out")


def test_arrange_goes_for_points_before_opening_and_for_cards_after():
    hand, question = "AS AC 7C 2D 3D 5D 9H", {"what": "arrange"}
    before, after = table(hand).ask(0, question), table(hand, own=OPENED).ask(0, question)
    assert (before["total"], before["needed"], before["rest"]) == (33, 41, ["2D", "3D", "5D", "9H"])
    assert (after["total"], after["needed"], after["rest"]) == (14, 0, ["AS", "AC", "9H"])


def test_following_the_hints_plays_a_match_whatever_the_hidden_cards_are():
    match, rng, reasons = Match.start("conquer", 3, {"rounds": 2}, b"hints"), Random(1), set()
    while match.waiting_on:
        seat = match.waiting_on[0]
        hint = match.ask(seat, {"what": "hint"})
        assert redeal(match, seat, rng).ask(seat, {"what": "hint"}) == hint
        match.play(seat, hint["move"])
        reasons.add(hint["why"]["code"])
    assert {"cut_anywhere", "draw_first_card", "draw_unopened", "throw_loose"} < reasons


@pytest.mark.parametrize(
    ("match", "question", "code"),
    [
        (table("2S 3S"), {"what": "worth", "tricks": [["2S", "3S", "4S"]]}, "not_in_hand"),
        (table("2S 3S"), {"what": "places", "card": "4S"}, "not_in_hand"),
        (table("2S 3S"), {"what": "places"}, "bad_move"),
        (Match.start("conquer", 2), {"what": "arrange"}, "wrong_phase"),
    ],
)
def test_a_question_about_cards_that_are_not_held_is_refused(match, question, code):
    with pytest.raises(IllegalMove) as refused:
        match.ask(0, question)
    assert refused.value.code == code


labels = st.sampled_from(["7C", "7C=4S", "XX", "XX=7C", "XX=2D", "5S", "6S", "6S=7S", "7H", "7C="])
any_json = st.recursive(
    labels | st.none() | st.booleans() | st.integers(-1, 2) | st.sampled_from(["low", "high", ""]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["card", "trick", "end"]), inner)
    ),
)
groups = st.lists(st.lists(labels, max_size=4), max_size=2)
fields = st.dictionaries(
    st.sampled_from(["card", "discard", "end", "lay_offs", "pairs", "trick", "tricks"]),
    any_json | groups,
)


@settings(max_examples=effort(40, slow=1500))
@given(fields, st.sampled_from(["", "4S"]))
def test_any_json_gets_an_answer_or_a_refusal_and_a_refusal_changes_nothing(fields, discards):
    def fresh():
        return table("7C 7C XX 5S 6S 7H", own=OPENED, others=["4H 5H 6H"], discards=discards)

    match = fresh()
    for what in GAME.questions:
        with suppress(IllegalMove):
            json.dumps(match.ask(0, fields | {"what": what}))
    for kind in ("take", "meld", "lay_off", "discard", "go_out"):
        assert match._state == fresh()._state
        with suppress(IllegalMove):
            match.play(0, fields | {"type": kind})
            match = fresh()
