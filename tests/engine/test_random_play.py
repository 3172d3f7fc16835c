"""What holds in every match of every game, however it is played."""

import json
from collections import Counter
from random import Random

from engine import Match
from engine.games import GAMES
from tests.engine.playing import (
    all_views,
    every_game,
    journal,
    moments,
    probe,
    random_moves,
    start,
    table_sizes,
    viewers,
)
from tests.harness.effort import effort


def through_json(value):
    return json.loads(json.dumps(value))


@every_game
def test_cards_are_conserved_and_every_type_of_move_is_played(game):
    played = set()
    for match, _, move in moments(game, effort(12, slow=100)):
        assert Counter(probe(game).all_cards(match)) == Counter(probe(game).full_pack(match))
        played.add(move["type"])
    assert played == {kind for by_type in GAMES[game].moves.values() for kind in by_type}


@every_game
def test_matches_end_with_scores_that_add_up(game):
    for number in range(12):
        match = start(game, number)
        for seat, move in journal(game, number):
            outcome = match.play(seat, move)
        view = match.view(None)
        assert (view["phase"], view["waiting_on"]) == ("over", [])
        assert len(view["scores"]) == match.rules["rounds"]
        assert view["totals"] == [sum(scores) for scores in zip(*view["scores"], strict=True)]
        best = [seat for seat, total in enumerate(view["totals"]) if total == max(view["totals"])]
        assert view["winners"] == best
        assert outcome.events_for(None)[-1] == {"type": "match_over", "winners": best}


@every_game
def test_a_stored_journal_replays_to_the_same_match(game):
    for number in range(8):
        match = start(game, number)
        replay = start(game, number, through_json(match.rules))
        for seat, move in journal(game, number):
            outcome = match.play(seat, move)
            assert replay.play(seat, through_json(outcome.move)) == outcome
            assert replay.view(seat) == match.view(seat)
        assert all_views(replay) == all_views(match)


@every_game
def test_views_and_events_are_json_that_later_moves_leave_alone(game):
    for number in range(4):
        match, sent = start(game, number), []
        for seat, move in journal(game, number):
            outcome = match.play(seat, move)
            message = [match.view(seat), outcome.events_for(seat), outcome.move]
            sent.append((message, through_json(message)))
        for message, as_it_was in sent:
            assert message == as_it_was


@every_game
def test_several_views_at_once_equal_the_single_ones(game):
    for match, _, _ in moments(game, 2, share=0.2):
        assert match.views(viewers(match)) == all_views(match)


@every_game
def test_silence_is_a_legal_move_in_its_phase(game):
    silence, tried = GAMES[game].silence, set()
    for number in range(effort(6, slow=60)):
        match = start(game, number)
        for seat, move in random_moves(match, Random(number)):
            tried.add(match.phase)
            match.play(seat, silence.get(match.phase, move) if number % 2 else move)
    assert {*silence, *GAMES[game].short_clocks} <= tried


@every_game
def test_every_preset_starts_at_every_size_of_table(game):
    for preset in GAMES[game].presets.values():
        for players in table_sizes(GAMES[game], preset):
            match = Match.start(game, players, preset)
            assert (match.phase, match.players) == ("cut", players)
