"""The front door: starting a match, passing from round to round, and ending early."""

import hashlib
import json
from copy import deepcopy
from random import Random

import pytest

from engine import IllegalMove, Match
from engine.games import GAMES
from engine.refusals import MoveRefusal
from tests.engine.playing import all_views, every_game, moments, probe, random_moves, start
from tests.harness.effort import effort


@every_game
@pytest.mark.parametrize(
    "rules",
    [{"nonsense": 1}, {"rounds": 0}, {"rounds": 999}, {"rounds": "2"}, {"rounds": True}, []],
)
def test_bad_rules_are_refused(game, rules):
    with pytest.raises(ValueError, match="validation error"):
        Match.start(game, 2, rules)


@every_game
@pytest.mark.parametrize("players", [-1, 0, 1, 6, 2.0, "2", None])
def test_a_bad_number_of_players_is_refused(game, players):
    with pytest.raises(ValueError, match="seats 2 to"):
        Match.start(game, players)


def test_an_unknown_game_is_refused():
    with pytest.raises(ValueError, match="Choose from: elewenjewe"):
        Match.start("whot", 2)


@every_game
@pytest.mark.parametrize("position", [None, [], {}, {"hands": 3}, {"hands": [["ZZ"], []]}])
def test_a_bad_position_is_refused(game, position):
    with pytest.raises(ValueError, match="position"):
        Match.from_position(game, {}, position)


@every_game
def test_there_is_no_view_for_a_seat_that_does_not_exist(game):
    for seat in (-1, 2):
        with pytest.raises(ValueError, match="no seat"):
            Match.start(game, 2).view(seat)


@every_game
def test_the_seed_decides_the_deal_and_is_random_unless_given(game):
    def hashes(*seeds):
        return {Match.start(game, 2, seed=seed).view(None)["seed_hash"] for seed in seeds}

    assert len(hashes(b"a", b"a")) == 1
    assert len(hashes(b"a", b"b", None, None)) == 4


@every_game
def test_a_round_leads_to_the_next_cut_and_reveals_its_seed(game):
    match, promised = start(game, 1, {"rounds": 2}), None
    for seat, move in random_moves(match, Random(0)):
        before = match.view(None)
        promised = before["seed_hash"] or promised
        assert (before["seed_hash"] is not None) == (before["phase"] == "cut")
        assert before["last_round"] is None
        if match.play(seat, move).result:
            break
    view = match.view(None)
    details = view["last_round"]["details"]
    assert (view["phase"], view["round"], view["winners"]) == ("cut", 2, [])
    assert view["dealer"] == (before["dealer"] + 1) % match.players
    assert hashlib.sha256(bytes.fromhex(details["seed"])).hexdigest() == promised
    assert view["seed_hash"] != promised
    assert [details["scores"]] == view["scores"]

    [cutter] = match.waiting_on
    match.play(cutter, probe(game).random_move(match, cutter, Random(0)))
    assert match.view(None)["last_round"].keys() == {"round", "double"}


@every_game
def test_a_match_ended_early_is_decided_by_its_finished_rounds(game):
    match = start(game, 0, {"rounds": 3})
    for seat, move in random_moves(match, Random(0)):
        if match.play(seat, move).result:
            break
    match.end()
    assert match.winners == [
        s for s, total in enumerate(match.totals) if total == max(match.totals)
    ]
    match.abandon()
    assert match.winners == []


@every_game
def test_a_match_ended_in_its_first_round_has_no_winner_and_keeps_its_secrets(game):
    match = start(game, 0)
    [cutter] = match.waiting_on
    match.play(cutter, {"type": "cut", "at": 1})
    match.end()
    assert (match.phase, match.waiting_on, match.winners) == ("over", [], [])
    assert '"seed"' not in json.dumps(all_views(match))
    with pytest.raises(IllegalMove, match="The match is over"):
        match.play(cutter, {"type": "cut", "at": 1})
    with pytest.raises(IllegalMove, match="The match is over"):
        match.ask(cutter, {"what": "hint"})


@every_game
def test_a_match_ended_at_any_moment_offers_nothing_more(game):
    offers = ("actions", "calls", "can_take", "claim", "joker_scoop", "monte", "peeking")
    for match, _, _ in moments(game, effort(4, slow=40), share=0.3):
        ended = deepcopy(match, {id(match._game): match._game})
        ended.end()
        assert not [field for view in all_views(ended) for field in offers if view.get(field)]
        assert sorted(probe(game).all_cards(ended)) == sorted(probe(game).full_pack(ended))


def test_no_two_phrases_share_a_code():
    groups = [MoveRefusal, *(group for game in GAMES.values() for group in game.phrases)]
    codes = [name for group in groups for name in group.__members__]
    assert len(set(codes)) == len(codes)
    # Two members with one template would be aliases, and one would lose its code.
    assert all(len(group) == len(group.__members__) for group in groups)


@every_game
def test_a_match_can_be_told_its_first_dealer(game):
    for dealer in range(3):
        match = Match.start(game, 3, seed=b"one seed", dealer=dealer)
        assert (match.dealer, match.view(None)["dealer"]) == (dealer, dealer)
        assert match.waiting_on == [(dealer - 1) % 3]
    for dealer in (-1, 3, True, "1"):
        with pytest.raises(ValueError, match="to deal first"):
            Match.start(game, 3, dealer=dealer)
