"""The question behind the table: what it offers is played as it stands, and as it was arranged."""

from copy import deepcopy

import pytest

from engine import IllegalMove, Match
from engine.conquer import GAME

PAIRS = "9H 9H 9D 9D 2C 2S 4H 4D QC QS 6S 7S 8S 9S"


def at(hand, rules=None, **position):
    position = {"dealer": 1, "turn": 0, "phase": "discard", "wild": ["5D"]} | position
    position["hands"] = [hand.split(), ["2H"]]
    return Match.from_position("conquer", rules, position, b"offers")


def ask(match, *groups, seat=0):
    listed = [{"cards": cards.split()} for cards in groups]
    return match.ask(seat, {"what": "offers", "groups": listed})


@pytest.mark.parametrize(
    ("group", "cards"),
    [
        ("5D 9C TC", "5D=8C 9C TC"),
        ("9C TC 5D", "9C TC 5D=JC"),
        ("TC 9C 5D", "TC 9C 5D=8C"),
        ("9C 5D TC", "9C TC 5D=JC"),
        ("9C TC 5D=8C", "5D=8C 9C TC"),
    ],
)
def test_a_wild_card_stands_for_the_place_that_it_was_put_in(group, cards):
    assert ask(at("5D 9C TC 2S"), group)["groups"][0]["cards"] == cards.split()


def test_a_pair_is_told_from_two_other_cards():
    groups = ask(at("9H 9D 9C 9H 5D 2S KC"), "9H 9D", "9C 9H", "5D 2S")["groups"]
    assert [group["kind"] for group in groups] == ["pair", None, "pair"]


def test_going_out_keeps_the_players_tricks():
    groups = ["7C 7H 7S", "8C 8H 8S", "9C 9H 9S"]
    runs = ["7C 8C 9C", "7H 8H 9H", "7S 8S 9S"]
    for arranged in (groups, runs):
        match = at("7C 7H 7S 8C 8H 8S 9C 9H 9S TD JD QD KD 3H")
        move = ask(match, *arranged)["out"]["move"]
        assert [" ".join(trick) for trick in move["tricks"][:3]] == arranged
        match.play(0, move)


@pytest.mark.parametrize("pair", ["9H 9D", "9H 9H"])
@pytest.mark.parametrize("throw", ["6S", "9S"])
def test_going_out_keeps_the_players_pairs_and_throw(pair, throw):
    match = at(PAIRS)
    out = ask(match, pair)["cards"][throw]["out"]
    assert (out["move"]["pairs"][0], out["move"]["discard"]) == (pair.split(), throw)
    assert out["double"]
    match.play(0, out["move"])


def test_arrange_leaves_the_cards_that_it_is_told_to_keep():
    match = at("9H 9D 9S 2C 3C 4C KD")
    tricks = match.ask(0, {"what": "arrange", "keep": ["9H", "9D"]})["tricks"]
    assert [trick["cards"] for trick in tricks] == [["2C", "3C", "4C"]]


@pytest.mark.parametrize("groups", [3, [3], [{"cards": "9H"}], [{"cards": ["KS"]}]])
def test_groups_that_are_not_the_hands_are_refused(groups):
    with pytest.raises(IllegalMove):
        at(PAIRS).ask(0, {"what": "offers", "groups": groups})


def offered(answer, hand, phase):
    ways = [answer[field] for field in ("lay", "take", "base", "out")]
    ways += [uses.get("out") for uses in answer["cards"].values()]
    moves = [way["move"] for way in ways if way and way["move"]]
    moves += [move for uses in answer["cards"].values() for move in uses.get("places", ())]
    if phase == "discard":
        free = [
            card for card in hand if not {"refusal", "out"} & set(answer["cards"].get(card, ()))
        ]
        moves += [{"type": "discard", "card": card} for card in free]
    return moves


@pytest.mark.parametrize("preset", ["traditional", "modern", "duel"])
def test_nothing_is_offered_and_then_refused(preset):
    rules = GAME.presets[preset] | {"rounds": 1}
    match, tried = Match.start("conquer", 2, rules, preset.encode()), set()
    while (view := match.view(None))["phase"] != "over":
        seat = view["waiting_on"][0]
        if view["phase"] in ("draw", "discard"):
            tricks = match.ask(seat, {"what": "arrange"})["tricks"]
            answer = ask(match, *(" ".join(trick["cards"]) for trick in tricks), seat=seat)
            for move in offered(answer, match.view(seat)["hand"], view["phase"]):
                deepcopy(match).play(seat, move)
                tried.add(move["type"])
        match.play(seat, match.ask(seat, {"what": "hint"})["move"])
    assert {"discard", "go_out", "meld"} <= tried
