"""What a puzzle is, and what a game must provide to have them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from engine.types import Json

S = TypeVar("S")

SOLVER = 0
# Monday's to Sunday's.
LEVELS = range(1, 8)


class Puzzle(NamedTuple):
    game: str
    rules_version: int
    rules: Json
    # What `Match.from_position` takes. The solver is to move.
    position: Json
    goal: Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzles(Generic[S]):
    """Each function is given a round's state, and leaves it as it is."""

    # The bots whose play under the default rules is searched for puzzles, table by table.
    tables: Sequence[Sequence[str]]
    # Given a bot's move, whether the position before it is worth a look.
    is_promising: Callable[[Json], bool] = field(default=lambda move: True)
    # How hard it is for the seat on turn, or None if it makes no good puzzle.
    difficulty: Callable[[S], float | None]
    # The least difficulty of each level after the first.
    thresholds: Sequence[float]
    # The position, turned so that the seat on turn is the solver's.
    position: Callable[[S], Json]
    # What the solver reaches by best play.
    goal: Callable[[S], Json]
    # The goal in words.
    task: Callable[[Json], Json]
    # A perfect move for the seat on turn.
    best: Callable[[S], Json]
    # Given the state and the goal: why that is now out of reach, or None if it is not.
    refutation: Callable[[S, Json], Json | None]
    # Whether the others reply, with their hands on show. If not, it is the solver's turn alone.
    has_replies: bool
    # Raises IllegalMove for a move that would have the engine find the solution.
    check_move: Callable[[Json], None] = field(default=lambda move: None)
    # A question as it may be asked in a puzzle, or None if its answer would help.
    unaided: Callable[[Json], Json | None]
    # The house rules that every puzzle has, whatever those of the round that it came from.
    house_rules: Json = field(default_factory=dict)
