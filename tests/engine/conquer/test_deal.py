"""The cut, the call, the deal and monte, and the options and positions that set a game up."""

from itertools import count

import pytest

from engine import Match
from engine.cards import PACK
from engine.conquer import GAME
from engine.shuffle import Chance, cut, seed_hash, shuffled
from tests.engine.conquer.tables import dealt, event_types, refusal

UNSHUFFLED = [*PACK, *PACK, "XX", "XX", "XX", "XX"]
KEEP, MONTE = {"type": "keep"}, {"type": "monte"}
AGREE, REFUSE = {"type": "vote", "agree": True}, {"type": "vote", "agree": False}


def cut_where(is_wanted, **rules):
    """A match cut so that the pack, from the bottom up, is as wanted, and its cutter."""
    for seed in map(bytes, count()):
        pack = shuffled(UNSHUFFLED, Chance(seed, 1).seed())
        for at in range(1, 108):
            if is_wanted(cut(pack, at)[::-1]):
                match = Match.start("conquer", 3, rules, seed)
                [cutter] = match.waiting_on
                match.play(cutter, {"type": "cut", "at": at})
                return match, cutter
    return None


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_deal_is_as_documented(players):
    view = (match := dealt(players, b"seed")).view(None)
    pack, dealer = cut(shuffled(UNSHUFFLED, Chance(b"seed", 1).seed()), 40), view["dealer"]
    hands = [[] for _ in range(players)]
    for at, card in enumerate(pack[: 13 * players]):
        hands[(dealer + 1 + at) % players].append(card)
    hands[dealer].append(pack[13 * players])
    assert [match.view(seat)["hand"] for seat in range(players)] == hands
    assert match._state.stock == pack[13 * players + 1 :]
    assert view["cut_card"] == pack[-1]
    assert (view["phase"], view["waiting_on"]) == ("look", list(range(players)))


def test_the_seat_before_the_dealer_cuts_1_to_107_cards():
    match = Match.start("conquer", 4, seed=b"seed")
    [cutter] = match.waiting_on
    assert (cutter + 1) % 4 == match.view(None)["dealer"]
    for at in (0, 108):
        assert refusal(match, {"type": "cut", "at": at}, cutter) == "bad_cut"
    match.play(cutter, {"type": "cut", "at": 107})
    assert (match.phase, match.waiting_on) == ("call", [cutter])


def test_printed_jokers_at_the_bottom_are_passed_over():
    match, _ = cut_where(lambda pack: pack[:3] == ["XX", "XX", "9D"])
    assert match.view(None)["cut_card"] == "9D"


@pytest.mark.parametrize(
    ("card", "suits", "offers"),
    [
        ("4D", 2, ["5D", "3D", "4C 4S"]),
        ("KS", 2, ["AS", "QS", "KD KH"]),
        ("AH", 1, ["2H", "KH", "AC", "AS"]),
    ],
)
def test_each_call_makes_wild_what_the_view_says(card, suits, offers):
    for choice, wild in enumerate(offers):
        match, cutter = cut_where(lambda pack: pack[0] == card, opposite_suits=suits)
        calls = match.view(None)["calls"]
        assert [" ".join(call["wild"]) for call in calls] == offers
        assert match.play(cutter, calls[choice]["move"]).move == calls[choice]["move"]
        assert match.view(None)["wild"] == wild.split()


def test_a_call_must_be_one_of_those_offered():
    match, cutter = cut_where(lambda pack: pack[0] == "AH", opposite_suits=1)
    assert refusal(match, {"type": "call", "call": "sideways"}, cutter) == "bad_move"
    for junk in (["C"], "", "clubs", 1):
        move = {"type": "call", "call": "opposite", "suit": junk}
        assert refusal(match, move, cutter) == "bad_move"
    for suit in ({}, {"suit": "D"}):
        move = {"type": "call", "call": "opposite"} | suit
        assert refusal(match, move, cutter) == "opposite_needs_suit"


def test_play_begins_with_the_dealer_when_all_have_kept():
    match = dealt()
    match.play(2, KEEP)
    assert refusal(match, MONTE, 2) == "not_your_turn"
    match.play(0, GAME.silence["look"])
    assert event_types(match.play(1, KEEP)) == ["keep", "play_begins"]
    assert (match.phase, match.waiting_on) == ("discard", [match.view(None)["dealer"]])


@pytest.mark.parametrize("answer", [REFUSE, GAME.silence["monte"]])
def test_one_refusal_of_a_monte_begins_play_with_the_same_cards(answer):
    match = dealt(4)
    hand = match.view(1)["hand"]
    match.play(0, KEEP)
    match.play(1, MONTE)
    assert match.waiting_on == [0, 2, 3]
    match.play(2, AGREE)
    assert match.view(None)["monte"] == {"caller": 1, "agreed": [2]}
    match.play(0, answer)
    assert (match.phase, match.view(1)["hand"]) == ("discard", hand)


def test_an_agreed_monte_starts_again_from_a_new_shuffle():
    match = dealt()
    before = match.view(0)
    match.play(0, MONTE)
    match.play(2, AGREE)
    assert event_types(match.play(1, AGREE)) == ["vote", "redeal"]
    view = match.view(0)
    assert view["seed_hash"] == seed_hash(Chance(b"deal", 1).seed(1))
    assert view | {"seed_hash": None} == (
        Match.start("conquer", 3, seed=b"deal").view(0) | {"seed_hash": None}
    )
    match.play(*match.waiting_on, {"type": "cut", "at": 40})
    match.play(*match.waiting_on, {"type": "call", "call": "up"})
    assert match.view(0)["hand"] != before["hand"]


@pytest.mark.parametrize(
    "rules",
    [
        {"rounds": 0},
        {"rounds": 21},
        {"opposite_suits": 3},
        {"opposite_suits": True},
        {"lay_off": "never"},
        {"own_runs_grow": 1},
    ],
)
def test_options_out_of_range_are_refused(rules):
    with pytest.raises(ValueError, match=next(iter(rules))):
        Match.start("conquer", 2, rules)


POSITION = {"dealer": 1, "turn": 0, "wild": ["7C"], "hands": [["2S"], ["3S"]]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hands": [["2S"]]}, "2 to 5"),
        ({"hands": [["2S"], list(PACK[:15])]}, "at most 14"),
        ({"hands": [[], ["2S"]], "phase": "discard"}, "must hold a card"),
        ({"turn": 2}, "turn"),
        ({"phase": "look"}, "phase"),
        ({"wild": []}, "wild"),
        ({"wild": ["XX"]}, "wild"),
        ({"wild": ["7C", "7H"]}, "wild"),
        ({"stock": ["2S", "2S"]}, "more copies of 2S"),
        ({"tricks": {}}, "tricks"),
        ({"tricks": [["4H", "5H", "6H"]]}, "tricks"),
        ({"tricks": [{"owner": 0, "cards": ["4H", "5H", "7H"]}]}, "is no trick"),
        ({"tricks": [{"owner": 0, "cards": ["4H", "5H", "XX=6H"]}]}, "can't stand for"),
    ],
)
def test_an_impossible_position_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        Match.from_position("conquer", position=POSITION | change)


def test_a_position_may_leave_a_hand_empty():
    tricks = [{"owner": 0, "cards": ["4H", "5H", "6H"]}]
    change = {"hands": [[], ["3S"]], "tricks": tricks, "discards": ["9D"], "stock": ["KD"]}
    match = Match.from_position("conquer", position=POSITION | change)
    assert refusal(match, {"type": "take"}) == "keep_another_throw"
    assert refusal(match, {"type": "go_out"}) == "cannot_go_out"
    match.play(0, match.ask(0, {"what": "hint"})["move"])
    match.play(0, {"type": "discard", "card": "KD"})
    assert match.totals == [1, -1]


def test_a_whole_suit_in_a_position_keeps_its_ace_where_it_is_listed():
    hearts = [card for card in PACK if card[1] == "H"]
    tricks = [{"owner": 1, "cards": cards} for cards in (hearts, hearts[1:] + hearts[:1])]
    view = Match.from_position("conquer", position=POSITION | {"tricks": tricks}).view(None)
    assert [trick["value"] for trick in view["tricks"]] == [85, 95]
