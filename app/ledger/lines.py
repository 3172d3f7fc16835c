"""The people and bots of a room's history, and the points that count for each.

A line of a tally is named by a player's id, or by a bot's level and seat, as in "easy/2".
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from pydantic import BaseModel, Field
from sqlalchemy import Row

from app.ledger.personas import Persona
from engine.game import Level
from engine.types import Json

# How a room shows its people, by their ids, and its bots, by their seats.
Shown: TypeAlias = dict[str | int, Persona]


class Participant(BaseModel):
    id: str | None = Field(description="Null for a bot.")
    name: str | None = Field(description="Null for a player who deleted themselves.")
    bot: Level | None
    colour: int = Field(description="A small number, theirs throughout the room.")
    face: int | None = Field(description="The id of the emblem that they chose.")


class Line(Participant):
    points: int
    rounds: int


def bot_line(level: str, seat: int) -> str:
    return f"{level}/{seat}"


def line_of(row: Row[Any]) -> str:
    """Of a row that has a `player_id`, a `bot` and a `seat`."""
    return row.player_id or bot_line(row.bot, row.seat)


def who(line: str, shown: Shown) -> Json:
    """The fields of a `Participant`."""
    level, is_bot, seat = line.partition("/")
    if is_bot:
        return {"id": None, "bot": level} | shown[int(seat)]._asdict()
    # A merge between two queries leaves an id that the room no longer knows.
    return {"id": line, "bot": None} | shown.get(line, Persona(None, 0, None))._asdict()


def lines_from(sums: Iterable[Sequence[Any]], shown: Shown) -> dict[str, Json]:
    """Adds up rows of (line, points, rounds) into the fields of each `Line`, most points first."""
    points: Counter[str] = Counter()
    rounds: Counter[str] = Counter()
    for line, gained, played in sums:
        points[line] += gained
        rounds[line] += played
    return {
        line: who(line, shown) | {"points": points[line], "rounds": rounds[line]}
        for line in sorted(points, key=lambda line: (-points[line], line))
    }
