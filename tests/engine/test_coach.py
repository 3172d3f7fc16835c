"""The coach knows only what the seat knew, offers legal moves, and tells good play from bad."""

from copy import deepcopy
from dataclasses import replace
from itertools import chain
from random import Random
from statistics import fmean

import pytest

from benchmarks.coach import play_round
from engine.coach import Gap, Mistake, Reason, Scales, is_same_move, lessons
from engine.game import LEVELS
from engine.games import GAMES
from engine.past_round import Decision, coach_hint, judge
from tests.engine.playing import every_game, probe, random_moves, start
from tests.engine.reasons import claims
from tests.harness.effort import effort


@every_game
@pytest.mark.parametrize("number", range(effort(2, slow=60)))
def test_under_any_rules_the_advice_is_legal_and_owes_nothing_to_hidden_cards(game, number):
    match, rng, events, judged = start(game, number), Random(number), [], 0
    for seat, move in random_moves(match, rng):
        if match.phase != "cut" and rng.random() < 0.2:
            seen = [event.seen_by(seat) for event in events]
            sight, redealt = match.sight(seat, seen), probe(game).redeal(match, seat, rng)
            twin = deepcopy(redealt, {id(GAMES[game]): GAMES[game]})
            complete = twin.play(seat, move).move
            verdict = judge(game, match.version, Decision(1, sight, complete))
            other = Decision(1, redealt.sight(seat, seen), complete)
            assert judge(game, match.version, other) == verdict
            if isinstance(verdict, Mistake):
                assert verdict.loss > 0
                assert redealt.play(seat, verdict.better).move != complete
                assert verdict.reason.why["params"]
                assert sorted(chain(*verdict.shown["hand"])) == sorted(sight.view["hand"])
            if (judged := judged + 1) == effort(3, slow=25):
                break
        outcome = match.play(seat, move)
        events = [] if outcome.result else events + outcome.events
    assert judged


@pytest.mark.parametrize(("spread", "expected"), [(0, Gap("b", 1)), (3, None)])
def test_a_gap_within_the_noise_is_passed_over(spread, expected):
    noise = iter([0, *[spread, -spread] * 2])

    def estimate(options):
        return {"a": 0, "b": 1 + next(noise)}

    assert Scales(4, 0.5, 1).weigh(estimate, ["a", "b"], "a", "a") == expected


def test_the_same_mistake_made_again_is_one_lesson():
    def mistake(loss, kind, card):
        return Mistake(loss, {"type": "discard", "card": card}, Reason(kind, {}), {})

    made = {
        3: mistake(0.25, "outs", "QS"),
        7: mistake(0.5, "keep", "QS"),
        9: mistake(0.75, "fed", "2C"),
        12: mistake(0.25, "keep", "5D"),
    }
    assert lessons(made) == [
        {"kind": "keep", "loss": 1, "numbers": [7, 3, 12]},
        {"kind": "fed", "loss": 0.75, "numbers": [9]},
    ]


@every_game
def test_it_owns_up_to_the_hints_mistakes_and_its_own_hint_avoids_them(game):
    rules = GAMES[game]
    for claim in claims(game, 8):
        if isinstance(claim.verdict, Mistake):
            hint = rules.questions["hint"].answer(replace(claim.sight, events=()), {})
            assert bool(claim.verdict.hint) == is_same_move(claim.worse, hint["move"])
            if claim.verdict.hint:
                break
    assert claim.verdict.hint
    for hinted, real in ((hint["move"], None), (claim.better, claim.worse)):
        own = coach_hint(game, rules.version, Decision(1, claim.sight, hinted), real)
        assert (own["move"], own["why"]["code"]) == (claim.better, "coach_would_play")


@pytest.mark.slow
@every_game
def test_it_ranks_hard_above_normal_above_easy(game):
    easy, normal, hard = (
        fmean(play_round(game, number, level).loss for number in range(30)) for level in LEVELS
    )
    assert hard < normal < easy


@pytest.mark.slow
@every_game
def test_easy_with_its_corrections_beats_easy_without(game):
    rounds = {"elewenjewe": 30, "conquer": 120}[game]
    leads = [play_round(game, number, "easy", corrected=True).lead for number in range(rounds)]
    assert sum(lead > 0 for lead in leads) > 0.6 * rounds
