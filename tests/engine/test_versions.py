"""What a game decides for itself: the version of its rules, its defaults and its table's size."""

import pytest

from engine import Match
from engine.games import GAMES, UnknownVersion, find_game, rules_to_show
from tests.engine.playing import every_game
from tests.stored import next_release
from tests.stored.test_journals import JOURNALS

POSITION = {"dealer": 1, "turn": 0, "hands": [["9S"], ["2C"]], "table": ["7D"]}


@pytest.fixture
def upgraded(monkeypatch):
    monkeypatch.setitem(GAMES, "elewenjewe", next_release.GAME)


@every_game
def test_a_game_keeps_every_version_that_it_has_had(game):
    current = GAMES[game]
    kept = sorted((each.id, each.version) for each in (current, *current.earlier_versions))
    assert kept == [(game, version) for version in range(1, current.version + 1)]
    assert find_game(game) is find_game(game, current.version) is current


@pytest.mark.parametrize(("asked", "played", "cost"), [(None, 2, 1), (2, 2, 1), (1, 1, 0)])
def test_a_match_is_played_by_the_version_asked_for(upgraded, asked, played, cost):
    match = Match.from_position("elewenjewe", {}, POSITION, version=asked)
    match.play(0, {"type": "trail", "card": "9S"})
    assert (match.version, match.view(0)["penalties"]) == (played, [cost, 0])


def test_an_old_journal_gives_its_scores_under_its_own_version_only(upgraded):
    about, *moves = JOURNALS["elewenjewe-v1-casual"]

    def scores(version):
        seed = bytes.fromhex(about["seed"])
        match = Match.start("elewenjewe", about["players"], about["rules"], seed, version=version)
        for seat, move in moves:
            match.play(seat, move)
        return match.view(None)["scores"]

    assert scores(1) == about["scores"] != scores(2)


@pytest.mark.parametrize("version", [0, 3, "1"])
def test_an_unknown_version_is_refused(upgraded, version):
    with pytest.raises(UnknownVersion, match="no version"):
        Match.start("elewenjewe", 2, version=version)


def test_the_house_rules_decide_how_many_may_play(upgraded):
    assert Match.start("elewenjewe", 2).players == 2
    assert Match.start("elewenjewe", 3, {"three_handed": True}).players == 3
    for players in (2, 4):
        with pytest.raises(ValueError, match="seats 3 players"):
            Match.start("elewenjewe", players, {"three_handed": True})
    with pytest.raises(ValueError, match="seats 3 players"):
        Match.from_position("elewenjewe", {"three_handed": True}, POSITION)


@every_game
def test_full_rules_are_those_that_a_match_plays_by(game):
    for stored in ({}, {"rounds": 7}, *GAMES[game].presets.values()):
        assert GAMES[game].full_rules(stored) == Match.start(game, 2, stored).rules


def test_a_group_of_rules_is_filled_in_and_shares_nothing():
    game, stored = GAMES["elewenjewe"], {"penalties": {"peek": 0}}
    game.full_rules({})["penalties"]["esun"] = 9
    expected = {"wrong_capture": 1, "false_challenge": 1, "peek": 0, "esun": 1}
    assert game.full_rules(stored)["penalties"] == expected
    assert stored == {"penalties": {"peek": 0}}


def test_the_rules_of_a_match_that_cannot_be_played_can_still_be_shown():
    stored = {"rounds": 2, "from_a_later_release": True}
    assert rules_to_show("conquer", 99, stored) == Match.start("conquer", 2).rules | stored
    assert rules_to_show("whot", 1, stored) == stored
