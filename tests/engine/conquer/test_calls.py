"""One pack, the further calls, and the blind call."""

import json
import re
from random import Random

import pytest

from engine import IllegalMove, Match
from engine.conquer import GAME
from engine.conquer.calls import calls
from engine.conquer.rules import Rules
from tests.engine.conquer.probe import all_cards, random_rules
from tests.engine.conquer.tables import refusal


def cut(seed=b"deal", players=2, **rules):
    match = Match.start("conquer", players, rules, seed, dealer=1)
    return match, match.play(0, {"type": "cut", "at": 20})


@pytest.mark.parametrize(
    ("card", "rules", "offers"),
    [
        ("8C", {"call_suits": 2}, "up 9C 9S, down 7C 7S, opposite 8D 8H"),
        ("KH", {"more_calls": True}, "up AH, down QH, opposite KC KS, both AH QH, same KD KH"),
        (
            "8C",
            {"more_calls": True, "call_suits": 2},
            "up 9C 9S, down 7C 7S, opposite 8D 8H, both 9C 7C, same 8C 8S",
        ),
        ("8C", {"blind_call": True, "opposite_suits": 1}, "up 9C, down 7C, opposite 8D 8H"),
    ],
)
def test_what_each_call_makes_wild(card, rules, offers):
    found = [" ".join([move["call"], *wild]) for move, wild in calls(card, Rules(**rules))]
    assert ", ".join(found) == offers


@pytest.mark.parametrize("call", ["both", "same"])
def test_the_further_calls_need_their_rule(call):
    assert refusal(cut()[0], {"type": "call", "call": call}) == "bad_move"


def test_one_pack_seats_two_and_has_54_cards():
    with pytest.raises(ValueError, match="seats 2"):
        Match.start("conquer", 3, {"packs": 1})
    match = Match.start("conquer", 2, {"packs": 1}, dealer=1)
    assert refusal(match, {"type": "cut", "at": 54}) == "bad_cut"
    cards = all_cards(match)
    assert (len(cards), len(set(cards)), cards.count("XX")) == (54, 53, 2)


def all_that_is_told(match, outcome):
    told = [outcome.move, GAME.recap(outcome.events_for(0))]
    for viewer in (0, 1, None):
        told += [match.view(viewer) | {"seed_hash": None}, outcome.events_for(viewer)]
    told += [bot(match.sight(0, outcome.events_for(0)), Random(1)) for bot in GAME.bots.values()]
    for what in GAME.questions:
        try:
            told.append(match.ask(0, {"what": what}))
        except IllegalMove as refused:
            told.append(refused.said)
    match.end()
    return json.dumps([told, match.views([0, 1, None])])


@pytest.mark.parametrize("number", range(12))
def test_before_a_blind_call_every_cut_looks_the_same(number):
    rules = random_rules(Random(number)) | {"blind_call": True}
    [told] = {all_that_is_told(*cut(b"%d" % seed, **rules)) for seed in range(4)}
    assert not re.search(r'"[A2-9TJQK][CDHS]"', told)


def test_a_blind_call_turns_up_the_cut_card_until_a_monte_hides_the_next():
    rules = {"base_card": True, "opposite_suits": 1}
    card = cut(**rules)[0].view(None)["cut_card"]
    match, _ = cut(blind_call=True, **rules)
    called = match.play(0, {"type": "call", "call": "opposite"}).events_for(None)[0]
    view = match.view(None)
    assert (called["card"], view["cut_card"], view["base"]) == (card, card, card)
    assert len(view["wild"]) == 2

    match.play(0, {"type": "monte"})
    match.play(1, {"type": "vote", "agree": True})
    match.play(0, {"type": "cut", "at": 9})
    assert (match.view(0)["cut_card"], match.view(0)["base"]) == (None, None)
