"""Bots against bots: whole matches played out, and a win rate that says how sure it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import NormalDist

from engine.games import find_game
from engine.match import Match, Outcome
from engine.types import Json

# Far more than any round needs. It turns a stalled match into an error.
MOST_MOVES_A_ROUND = 20_000
_Z95 = NormalDist().inv_cdf(0.975)


def play_out(match: Match, levels: Sequence[str], rng: Random) -> Iterator[tuple[int, Outcome]]:
    """Has a bot in each seat play the match to its end, and yields each mover and outcome."""
    bots = find_game(match.game, match.version).bots
    while match.waiting_on:
        seen: list[list[Json]] = [[] for _ in levels]
        for _ in range(MOST_MOVES_A_ROUND):
            seat = match.waiting_on[0]
            outcome = match.play(seat, bots[levels[seat]](match.sight(seat, seen[seat]), rng))
            yield seat, outcome
            if outcome.result is not None:
                break
            for other, events in enumerate(seen):
                events += outcome.events_for(other)
        else:
            raise RuntimeError(f"Round {match.round} of {match.game} does not end.")


@dataclass(frozen=True, slots=True)
class Score:
    """The contender's side of one match."""

    # 1 for a win, 0 for a loss, and a part of 1 for a win that is shared.
    share: float
    # Its total less the best of the others.
    lead: int


@dataclass(frozen=True, slots=True)
class Contest:
    """One level in one seat, and another level in all the rest. Bad settings raise ValueError."""

    game: str
    contender: str
    opponent: str
    rules: Json
    players: int = 2
    seed: str = "arena"

    def __post_init__(self) -> None:
        Match.start(self.game, self.players, self.rules, b"")
        bots = find_game(self.game).bots
        for level in (self.contender, self.opponent):
            if level not in bots:
                raise ValueError(f"There is no level {level!r}. Choose from: {', '.join(bots)}.")

    def play(self, number: int) -> Score:
        """Match `number`. Each run of `players` matches has the same deals, in each seat once."""
        deals, seat = divmod(number, self.players)
        match = Match.start(self.game, self.players, self.rules, f"{self.seed}/{deals}".encode())
        levels = [self.opponent] * self.players
        levels[seat] = self.contender
        for _ in play_out(match, levels, Random(f"{self.seed}/bots/{deals}")):
            pass
        others = match.totals
        own = others.pop(seat)
        return Score(1 / len(match.winners) if seat in match.winners else 0, own - max(others))


def wilson_interval(wins: float, matches: int) -> tuple[float, float]:
    """The 95% interval of a win rate.

    >>> [round(bound, 3) for bound in wilson_interval(160, 200)]
    [0.739, 0.85]
    """
    centre = wins + _Z95**2 / 2
    reach = _Z95 * sqrt(wins * (matches - wins) / matches + _Z95**2 / 4)
    scale = matches + _Z95**2
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)
