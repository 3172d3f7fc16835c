"""The journal only grows, so a move is taken back by a row that says how many moves it undoes."""

from collections.abc import Iterable

from engine.types import Json

# No game may have a move of this type.
_TYPE = "take_back"


def take_back_row(moves: int) -> Json:
    return {"type": _TYPE, "moves": moves}


def moves_undone(row: Json) -> int:
    """0 for an ordinary move."""
    return int(row["moves"]) if row["type"] == _TYPE else 0


def has_take_backs(rows: Iterable[str]) -> bool:
    """Takes the rows' moves as they are stored."""
    return any(_TYPE in row for row in rows)


def standing(rows: Iterable[Json]) -> list[Json]:
    """Of a round's rows, each with its `move`, the moves that were not taken back."""
    kept: list[Json] = []
    for row in rows:
        if undone := moves_undone(row["move"]):
            del kept[-undone:]
        else:
            kept.append(row)
    return kept
