"""Dates and streaks, for players anywhere on earth."""

from datetime import UTC, date, datetime

import pytest

from app.puzzles import calendar


def at(day, hour, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC)


def test_a_date_lasts_from_its_first_midnight_on_earth_to_its_last():
    day = date(2026, 3, 10)
    assert [calendar.has_begun(day, now) for now in (at(9, 9, 59), at(9, 10))] == [False, True]
    assert [calendar.has_ended(day, now) for now in (at(11, 11, 59), at(11, 12))] == [False, True]


def test_the_week_runs_from_the_easiest_on_monday():
    assert [calendar.level_of(date(2026, 3, day)) for day in range(9, 16)] == [*range(1, 8)]


@pytest.mark.parametrize(
    ("solved", "now", "streak"),
    [
        ({}, at(10, 8), 0),
        ({8: at(8, 9), 9: at(9, 9), 10: at(10, 7)}, at(10, 8), 3),
        # Today's is still to come.
        ({8: at(8, 9), 9: at(9, 9)}, at(10, 23), 2),
        ({8: at(8, 9), 9: at(9, 9)}, at(11, 12), 0),
        # A day that was missed can't be made up later.
        ({7: at(7, 9), 8: at(10, 7), 9: at(9, 9)}, at(10, 8), 1),
    ],
)
def test_a_streak_counts_the_dates_solved_in_time(solved, now, streak):
    days = [(date(2026, 3, day), time) for day, time in solved.items()]
    assert calendar.streak(days, now) == streak
