"""Daily puzzles from a Monday on, for each game's tests to check in its own way."""

from functools import cache
from itertools import count

from engine.puzzles.setting import puzzles_in_round
from tests.harness.effort import effort


@cache
def daily_puzzles(game):
    """Each is the first of its day's level that bots' play turns up, and that no other day has."""
    levels = [1 + day % 7 for day in range(effort(2, slow=365))]
    days, numbers = {}, count()
    while len(days) < len(levels):
        for level, puzzle in puzzles_in_round(game, b"days", next(numbers)).items():
            for day in [d for d, own in enumerate(levels) if own == level and d not in days][:1]:
                days[day] = puzzle
    return list(days.values())
