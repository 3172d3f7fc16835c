"""What a game's coach answers, and how it tells a real difference from its own noise."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from engine.types import Json

T = TypeVar("T")
# Each option's worth in points of lead. Every call draws a fresh sample, which the options share.
Estimate: TypeAlias = Callable[[Sequence[T]], Mapping[T, float]]

# A difference counts once it is this many standard errors.
_SURE = 3


class Mistake(NamedTuple):
    """`loss` is the expected fall in the seat's lead over the others' average, in points."""

    loss: float
    better: Json
    why: Json


class FineMove(NamedTuple):
    """`gain` is over the move that a beginner would have made."""

    gain: float
    why: Json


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
