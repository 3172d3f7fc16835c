"""Bots play legally, finish their matches, and know only what their seat has seen."""

from copy import deepcopy
from random import Random

import pytest

from engine.arena import play_out
from engine.game import LEVELS
from engine.games import GAMES
from tests.engine.playing import every_game, moments, probe, random_moves, start
from tests.harness.effort import effort

MATCHES = effort(4, slow=1000)
ALL_LEVELS = ("baseline", *LEVELS)


@every_game
@pytest.mark.parametrize("number", range(MATCHES))
def test_bots_finish_a_match_under_random_rules(game, number):
    match, rng = start(game, number), Random(number)
    levels = [rng.choice(["baseline", "easy", "normal"]) for _ in range(match.players)]
    # Searching is slow. Five is no multiple of the number of table sizes, so it meets them all.
    if number % 5 == 0:
        levels[rng.randrange(match.players)] = "hard"
    rounds = sum(outcome.result is not None for _, outcome in play_out(match, levels, rng))
    assert (match.phase, rounds) == ("over", match.rules["rounds"])


@every_game
@pytest.mark.parametrize("level", ALL_LEVELS)
def test_a_bot_can_sit_down_anywhere_and_does_not_see_hidden_cards(game, level):
    bot, tried = GAMES[game].bots[level], 0
    for number in range(effort(4, slow=20)):
        match, rng, events = start(game, number), Random(number), []
        for seat, move in random_moves(match, rng):
            if rng.random() < (0.02 if level == "hard" else 0.1):
                tail = [event.seen_by(seat) for event in events[rng.randint(0, len(events)) :]]
                redealt, sight = probe(game).redeal(match, seat, rng), match.sight(seat, tail)
                untouched = deepcopy(sight)
                choice = bot(sight, Random(1))
                assert sight == untouched
                assert bot(redealt.sight(seat, tail), Random(1)) == choice
                redealt.play(seat, choice)
                tried += 1
            outcome = match.play(seat, move)
            events = [] if outcome.result else events + outcome.events
    assert tried > 3


@every_game
def test_a_hint_is_a_legal_move_with_a_reason(game):
    codes = {phrase.code for phrases in GAMES[game].phrases for phrase in phrases}
    for match, seat, _ in moments(game, effort(4, slow=40), share=0.15):
        hint = match.ask(seat, {"what": "hint"})
        assert hint["why"]["code"] in codes
        probe(game).redeal(match, seat, Random(0)).play(seat, hint["move"])
