"""Plays each picture of the rules pages through the engine, from the cards that it shows."""

import re

import pytest

from app.lessons.rules_outline import load_outline
from app.platform.assets import assets
from engine import IllegalMove, Match
from engine.cards import PACK
from engine.games import GAMES


def points(game):
    for section in load_outline(game).sections:
        for point in section.points:
            yield f"{game}.guide.{section.id}.{point.id}", point


EXAMPLES = {
    f"{code}.{example.id}": (game, point.when, example)
    for game in GAMES
    for code, point in points(game)
    for example in point.examples
}


class Picture:
    def __init__(self, example):
        self.groups = {
            role: [group.split() for group in groups.split(" + ")]
            for role, groups in example.cards.items()
        }

    def __contains__(self, role):
        return role in self.groups

    def cards(self, *roles):
        groups = [group for role in roles for group in self.groups.get(role, [])]
        return [label[:2] for group in groups for label in group]

    def unused(self):
        return [card for card in PACK if card not in self.cards(*self.groups)]


def view_after_the_cut(game, seed=0, rules=None):
    match = Match.start(game, 2, rules, seed=b"%d" % seed)
    match.play(match.waiting_on[0], {"type": "cut", "at": 1})
    return match.view(None)


def play_elewenjewe(picture, rules, figures):
    if "opening" in picture:
        assert view_after_the_cut("elewenjewe")["table"] == picture.cards("opening")
        return
    pile = picture.cards("pile")
    position = {
        "dealer": 1,
        "turn": 0,
        "hands": [picture.cards("play", "build", "keep"), picture.unused()[:1]],
        "table": picture.cards("take", "onto", "leave"),
        "piles": [{"owner": 1, "cards": pile}] if pile else [],
    }
    match = Match.from_position("elewenjewe", rules, position)
    [card], cards = picture.cards("play", "build"), picture.cards("take", "onto", "pile")
    match.play(
        0, {"type": "build" if "build" in picture else "capture", "card": card, "cards": cards}
    )
    assert match.view(0)["table"] == picture.cards("leave")
    figures["won"] = match.view(0)["captured_counts"][0]


def check_calls(picture, rules):
    views = (view_after_the_cut("conquer", seed, rules) for seed in range(1000))
    view = next(view for view in views if [view["cut_card"]] == picture.cards("cut"))
    offers = {offer["move"]["call"]: offer["wild"] for offer in view["calls"]}
    assert {
        call: picture.cards(call) for call in picture.groups if call != "cut"
    }.items() <= offers.items()


def play_conquer(picture, rules, figures):
    if "cut" in picture:
        check_calls(picture, rules)
        return
    spare, wild, other, another = picture.unused()[:4]
    hand = picture.cards("open", "lay", "add", "swap", "pairs", "throw")
    taken, goes_out = picture.cards("take", "base"), "lay" in picture and "throw" in picture
    hand = [card for card in hand if card not in taken]
    pinned = picture.groups.get("from", [[]])[0]
    tricks = [(0, picture.cards("mine")), (1, picture.cards("theirs") or pinned)]
    laid = picture.groups.get("open") or picture.groups.get("lay")
    if ("lay" in picture and len(hand) < 14) or "swap" in picture:
        # The player has opened earlier.
        tricks.append((0, ["AD", "2D", "3D"]))
    position = {
        "dealer": 1,
        "turn": 0,
        "phase": "draw" if taken else "discard",
        "discards": picture.cards("take"),
        "stock": picture.cards("base"),
        "base": taken[0] if "base" in picture else None,
        "wild": picture.cards("wild") or [wild],
        "hands": [hand if goes_out else [*hand, spare, other], [another]],
        "tricks": [{"owner": owner, "cards": cards} for owner, cards in tricks if cards],
    }
    match = Match.from_position("conquer", rules, position)
    if "add" in picture or "swap" in picture:
        kind = "lay_off" if "add" in picture else "swap"
        match.play(0, {"type": kind, "card": hand[0], "trick": 0})
    elif "throw" in picture and not goes_out:
        match.play(0, {"type": "discard", "card": hand[0]})
    elif goes_out:
        way = {"tricks": laid, "pairs": picture.groups.get("pairs", []), "discard": hand[-1]}
        match.play(0, {"type": "go_out", "base": "base" in picture, **way})
        figures["pays"] = -match.totals[1]
    else:
        figures["worth"] = match.ask(0, {"what": "worth", "tricks": laid})["total"]
        match.play(0, {"type": "take" if taken else "meld", "tricks": laid})


PLAY = {"elewenjewe": play_elewenjewe, "conquer": play_conquer}


@pytest.mark.parametrize(("game", "rules", "example"), EXAMPLES.values(), ids=EXAMPLES)
def test_the_engine_agrees_with_the_example(game, rules, example):
    figures, refused = {}, None
    try:
        PLAY[game](Picture(example), rules, figures)
    except IllegalMove as refusal:
        refused = refusal.code
    assert refused == example.refused
    assert example.figures.items() <= figures.items()


def test_a_caption_uses_just_the_figures_that_were_checked():
    for code, (_, _, example) in EXAMPLES.items():
        holes = re.findall(r"\{(\w+)\}", assets().catalogue.english[code])
        assert set(holes) == example.figures.keys(), code


@pytest.mark.parametrize("game", GAMES)
def test_a_point_names_only_house_rules_that_exist(game):
    for _, point in points(game):
        GAMES[game].rules.model_validate(point.when)
        assert point.rule in (None, *point.when)
