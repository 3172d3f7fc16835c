"""What a game's coach answers, and how it tells a real difference from its own noise."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from engine.cards import Card
from engine.phrases import Phrase
from engine.types import Json

T = TypeVar("T")
# Each option's worth in points of lead. Every call draws a fresh sample, which the options share.
Estimate: TypeAlias = Callable[[Sequence[T]], Mapping[T, float]]
# Rows of cards, each in groups: `hand`, and any of `table`, `discard`, `wild` and `other_hand`.
Shown: TypeAlias = Mapping[str, Sequence[Sequence[Card]]]

# Stored with each review. Raise it when the reviews that were made before should be made again.
EDITION = 2
# A difference counts once it is this many standard errors.
_SURE = 3


class Advice(Phrase):
    """A reason is too long for a table's prompt, so the coach's hint says only whose it is."""

    COACH_WOULD_PLAY = "The coach would make this move."


class Reason(NamedTuple):
    """A fact of the position that the player can check."""

    # The game's name for the mistake of overlooking it.
    kind: str
    why: Json
    # The cards that the fact counts, if it counts some.
    counted: Sequence[Card] = ()


class Mistake(NamedTuple):
    """`loss` is the expected fall in the seat's lead over the others' average, in points."""

    loss: float
    better: Json
    reason: Reason
    shown: Shown
    # It was proved, not sampled, so the position makes a puzzle.
    is_exact: bool = False
    # What the hint could not see, if it would have made the same move.
    hint: Json | None = None


class FineMove(NamedTuple):
    """`gain` is over `obvious`, the move that a beginner would have made."""

    gain: float
    obvious: Json | None
    reason: Reason
    shown: Shown


Verdict: TypeAlias = Mistake | FineMove | None


class Gap(NamedTuple, Generic[T]):
    """By how much another option is better than the one played. It is negative if it is worse."""

    option: T
    points: float


class Scales(NamedTuple):
    """How finely a game's coach can weigh."""

    samples: int
    least_loss: float
    least_gain: float

    def weigh(
        self, estimate: Estimate[T], options: Sequence[T], played: T, obvious: T
    ) -> Gap[T] | None:
        """A clearly better option, or else `obvious` if that is clearly worse.

        One sample picks the rival and others measure it, since the best of many estimates is
        partly just the luckiest.
        """
        first = estimate(list(dict.fromkeys([played, *options, obvious])))
        best = max(first, key=first.__getitem__)
        if first[best] - first[played] > self.least_loss / 2:
            loss = self._margin(estimate, best, played, self.least_loss)
            return Gap(best, loss) if loss else None
        if first[played] - first[obvious] > self.least_gain:
            gain = self._margin(estimate, played, obvious, self.least_gain)
            return Gap(obvious, -gain) if gain else None
        return None

    def _margin(self, estimate: Estimate[T], high: T, low: T, least: float) -> float:
        samples = (estimate([high, low]) for _ in range(self.samples))
        gaps = [sample[high] - sample[low] for sample in samples]
        mean = fmean(gaps)
        return mean if mean > max(least, _SURE * stdev(gaps) / sqrt(len(gaps))) else 0


def is_same_move(one: Json, other: Json) -> bool:
    """Whether they do the same with the same cards, in whatever order and with whatever detail."""

    def gist(move: Json) -> object:
        return move["type"], move.get("card"), sorted(move.get("cards", ()))

    return gist(one) == gist(other)


def lessons(mistakes: Mapping[int, Mistake]) -> list[Json]:
    """Mistakes of one kind, or that put off one better move, as one lesson. The costliest first."""
    by_kind: dict[str, list[int]] = {}
    seen: list[tuple[Json, str]] = []
    for number in sorted(mistakes, key=lambda number: -mistakes[number].loss):
        better, own = mistakes[number].better, mistakes[number].reason.kind
        kind = next((kind for move, kind in seen if is_same_move(move, better)), own)
        if "card" in better:
            seen.append((better, kind))
        by_kind.setdefault(kind, []).append(number)
    found: list[Json] = [
        {"kind": kind, "loss": round(sum(mistakes[n].loss for n in numbers), 2), "numbers": numbers}
        for kind, numbers in by_kind.items()
    ]
    return sorted(found, key=lambda lesson: -lesson["loss"])
