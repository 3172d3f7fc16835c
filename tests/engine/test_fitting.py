"""The scripts that fit the bots' weights."""

from math import log
from runpy import run_path

import pytest

from benchmarks.fitting import conquer, elewenjewe
from benchmarks.fitting.regression import least_squares, logistic, write_table
from engine.conquer.bots.fitted import DANGER
from engine.elewenjewe.bots.fitted import TABLE_WORTH


def test_least_squares_finds_the_weights_behind_the_outcomes():
    rows = [{"a": a, "b": b} for a in range(20) for b in range(20)]
    outcomes = [2 * row["a"] - 3 * row["b"] for row in rows]
    assert least_squares(rows, outcomes) == pytest.approx({"a": 2, "b": -3}, abs=0.01)


def test_logistic_finds_the_odds():
    rows = [{"always": 1, "sign": sign} for sign in (0, 0, 1, 1)]
    weights = logistic(rows, [True, False, True, False], [1000, 9000, 5000, 5000])
    assert weights == pytest.approx({"always": -log(9), "sign": log(9)}, abs=0.01)


@pytest.mark.parametrize(("script", "kept"), [(conquer, DANGER), (elewenjewe, TABLE_WORTH)])
def test_a_script_writes_a_table_like_the_one_that_is_kept(script, kept, tmp_path):
    write_table(tmp_path / "fitted.py", "TABLE", "About.", script.fit(4))
    written = run_path(str(tmp_path / "fitted.py"))["TABLE"]
    assert {stage: list(weights) for stage, weights in written.items()} == {
        stage: list(weights) for stage, weights in kept.items()
    }
