from random import Random

import pytest
from typer.testing import CliRunner

from app.cli import cli
from engine import Match, arena
from engine.arena import Contest, play_out, wilson_interval
from engine.games import GAMES
from tests.engine.playing import every_game, start
from tests.harness.effort import effort


def run(*arguments):
    return CliRunner().invoke(cli, ["arena", *arguments], env={"COLUMNS": "200"})


@every_game
def test_swapping_seats_cancels_the_luck_of_the_deal(game):
    contest = Contest(game, "baseline", "baseline", {"rounds": 1})
    for deals in range(3):
        first, second = contest.play(2 * deals), contest.play(2 * deals + 1)
        assert (first.share + second.share, first.lead + second.lead) == (1, 0)


@every_game
@pytest.mark.parametrize("number", range(effort(1, slow=10)))
def test_the_yardstick_plays_under_random_rules_and_only_in_the_arena(game, number):
    match = start(game, number)
    levels = ["yardstick", *["baseline"] * (match.players - 1)]
    assert any(outcome.result for _, outcome in play_out(match, levels, Random(0)))
    assert "yardstick" not in GAMES[game].bots


def test_the_interval_stays_between_none_and_all():
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_a_round_that_does_not_end_is_an_error(monkeypatch):
    monkeypatch.setattr(arena, "MOST_MOVES_A_ROUND", 5)
    with pytest.raises(RuntimeError, match="does not end"):
        list(play_out(Match.start("elewenjewe", 2), ["easy", "easy"], Random(0)))


def test_the_command_prints_the_win_rate_and_its_interval():
    result = run("elewenjewe", "easy", "easy", "--matches", "9", "--preset", "casual")
    assert result.exit_code == 0
    assert "easy against easy, 10 matches" in result.output
    assert "win rate 50.0% (95% interval 23.7% to 76.3%)" in result.output


@pytest.mark.process
def test_workers_do_not_change_the_result():
    arguments = ("elewenjewe", "normal", "easy", "--matches", "6", "--players", "3")
    alone, together = run(*arguments), run(*arguments, "--workers", "2")
    assert (together.exit_code, together.output) == (0, alone.output)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("whot easy easy", "no game called 'whot'"),
        ("elewenjewe easy expert", "no level 'expert'"),
        ("elewenjewe easy easy --players 6", "seats 2 to 5"),
        ("elewenjewe easy easy --preset lagos", "no preset 'lagos'"),
        ("elewenjewe easy easy --rules {", "takes a JSON object"),
        ("elewenjewe easy easy --rules []", "takes a JSON object"),
        ('elewenjewe easy easy --rules {"rounds":0}', "rounds: Input should be greater"),
    ],
)
def test_bad_settings_get_a_plain_error(arguments, complaint):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert complaint in result.output
