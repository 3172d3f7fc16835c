"""What a round with real cards can end in is what the engine's own rounds end in."""

from random import Random

import pytest

from engine import IllegalMove, Match
from engine.games import GAMES


def scoring(game, players, **rules):
    return GAMES[game].scoring(GAMES[game].rules.model_validate(rules), players)


@pytest.mark.parametrize(
    ("game", "preset"), [(game, preset) for game in GAMES.values() for preset in game.presets]
)
def test_a_round_that_the_engine_plays_is_accepted(game, preset):
    rules, dice = game.rules.model_validate(game.presets[preset]), Random(1)
    for players in game.players(rules):
        match, result = Match.start(game.id, players, game.presets[preset], b"real"), None
        while result is None:
            seat = match.waiting_on[0]
            result = match.play(seat, game.bots["easy"](match.sight(seat), dice)).result
        allowed = game.scoring(rules, players)
        for penalties in (result.penalties, None):
            assert allowed.check(result.scores, penalties) == result.double
        if allowed.kind == "count":
            assert allowed.cards == sum(result.details["captured_counts"]) + len(
                result.details["table"]
            )


@pytest.mark.parametrize(
    ("game", "rules", "scores", "penalties", "code"),
    [
        ("conquer", {}, [1, -1, 0], None, "not_a_win"),
        ("conquer", {}, [3, -1, -2], None, "not_a_win"),
        ("conquer", {}, [6, -3, -3], None, "not_a_win"),
        ("conquer", {}, [1, -1], [0, 1], "impossible_penalty"),
        ("elewenjewe", {}, [30, 23], None, "too_many_cards"),
        ("elewenjewe", {}, [53, -5], None, "too_many_cards"),
        ("elewenjewe", {}, [30, 22], [0, 1], "too_many_cards"),
        ("elewenjewe", {}, [9, 9, 9, 9, 9], None, "too_many_cards"),
        ("elewenjewe", {}, [30, 1], [0, 0], "impossible_cards"),
        ("elewenjewe", {}, [30, -3], [0, 1], "impossible_cards"),
        ("elewenjewe", {}, [30, -900], None, "impossible_penalty"),
        ("elewenjewe", {"last_card_sweeps": True}, [30, 20], [0, 1], "cards_missing"),
    ],
)
def test_scores_that_no_round_ends_in_are_refused(game, rules, scores, penalties, code):
    with pytest.raises(IllegalMove) as refused:
        scoring(game, len(scores), **rules).check(scores, penalties)
    assert refused.value.code == code
