"""What a game's lesson is made of: a few positions, each with something to do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from engine.phrases import Phrase
from engine.types import Json

# The learner sits here in every exercise, and the teacher in the other seat.
LEARNER, TEACHER = 0, 1


class Attempt(NamedTuple):
    """A legal move by the learner, in its complete form, and their view after it."""

    move: Json
    view: Json
    # Puts one of the game's questions to the position after the move.
    ask: Callable[[Json], Json]


Check: TypeAlias = Callable[[Attempt], bool]


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    say: Phrase
    # For a legal move that misses the point, and for a hint.
    nudge: Phrase
    # The hint's move. It meets the goal, also after any moves that are on the way.
    solution: Json
    goal: Check
    # Moves that are let through although the goal is still ahead.
    on_the_way: Check = lambda attempt: False
    # What the teacher plays once the goal is met.
    replies: Sequence[Json] = ()


class Deal(NamedTuple):
    """The start of a real round, in place of a position. The teacher deals, the learner has cut."""

    seed: bytes
    opening_move: Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Exercise:
    id: str
    title: Phrase
    position: Json | Deal
    rules: Json = field(default_factory=dict)
    tasks: Sequence[Task]
    praise: Phrase
    # Whether what it teaches holds under a room's house rules.
    holds: Callable[[Json], bool] = lambda rules: True


def plays(kind: str) -> Check:
    """Any move of this type."""
    return lambda attempt: bool(attempt.move["type"] == kind)
