"""A daily puzzle goes by the player's own date, so a date lasts as long as it does anywhere."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

_DAY = timedelta(days=1)
# The clocks that are furthest ahead of UTC, and furthest behind it.
_AHEAD, _BEHIND = timedelta(hours=14), timedelta(hours=12)


def has_begun(day: date, now: datetime) -> bool:
    return day <= (now + _AHEAD).date()


def has_ended(day: date, now: datetime) -> bool:
    return day < (now - _BEHIND).date()


def level_of(day: date) -> int:
    return day.isoweekday()


def streak(solved: Iterable[tuple[date, datetime]], now: datetime) -> int:
    """The latest dates in a row that were solved in time, while the next one still can be."""
    days = {day for day, at in solved if not has_ended(day, at)}
    if not days or has_ended(max(days) + _DAY, now):
        return 0
    latest, count = max(days), 1
    while latest - count * _DAY in days:
        count += 1
    return count
