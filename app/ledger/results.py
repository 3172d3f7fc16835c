"""A match by person: whom its rounds and its result count for."""

from collections import defaultdict
from typing import Any, Literal, TypeAlias

from pydantic import Field
from sqlalchemy import Row

from app.ledger.lines import Line, Shown, line_of, lines_from

Result: TypeAlias = Literal["won", "lost", "replaced"]


class MatchLine(Line):
    seat: int
    result: Result | None = Field(description="Null unless the match is finished.")
    played_by: list[str] = Field(
        description="The ids of those who played it: its own, unless a host has passed it on."
    )


def match_lines(
    match: Row[Any],
    seats: list[Row[Any]],
    scores: list[Row[Any]],
    results: list[Row[Any]],
    shown: Shown,
) -> list[MatchLine]:
    """Takes the match's rows of `match_seats`, `round_scores` and `match_players`."""
    seat_of = {line_of(row): row.seat for row in scores}
    won: dict[str, bool] = {}
    played_by = defaultdict(list)
    for row in results:
        line = row.passed_to or row.player_id
        seat_of[line] = row.seat
        played_by[line].append(row.player_id)
        if row.won is not None:
            won[line] = row.won or won.get(line, False)
    # A bot answers for a seat only if no person has held it.
    held = {row.seat for row in (*results, *scores) if row.player_id}
    for row in seats:
        if row.bot and row.seat not in held:
            seat_of[line_of(row)], won[line_of(row)] = row.seat, row.seat in match.winners

    def result(line: str) -> Result | None:
        if match.status != "finished":
            return None
        return "replaced" if line not in won else "won" if won[line] else "lost"

    sums = [*((line, 0, 0) for line in seat_of), *((line_of(row), row.score, 1) for row in scores)]
    lines = [
        MatchLine(**figures, seat=seat_of[line], result=result(line), played_by=played_by[line])
        for line, figures in lines_from(sums, shown).items()
    ]
    return sorted(lines, key=lambda line: (-line.points, line.seat))
