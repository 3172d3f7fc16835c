"""Bots against bots: whole matches played out, and a win rate that says how sure it is."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import NormalDist
from traceback import format_exception
from typing import Any, TypeAlias

from engine.game import Sight
from engine.games import find_game
from engine.match import Match, Outcome
from engine.refusals import IllegalMove
from engine.seat import Seat
from engine.types import Json

# The name of a level, or somebody's own bot.
Player: TypeAlias = str | Callable[[Seat], Json]

# The level that sees every hand. It is not among a game's bots, so no room can seat it.
YARDSTICK = "yardstick"
# Far more than any round needs. It turns a stalled match into an error.
MOST_MOVES_A_ROUND = 20_000
_Z95 = NormalDist().inv_cdf(0.975)


class BotFailed(RuntimeError):
    """Somebody's own bot broke a rule or raised an exception. The message gives the position."""


def play_out(match: Match, players: Sequence[Player], rng: Random) -> Iterator[tuple[int, Outcome]]:
    """Has a bot in each seat play the match to its end, and yields each mover and outcome."""
    while match.waiting_on:
        seen: list[list[Json]] = [[] for _ in players]
        for _ in range(MOST_MOVES_A_ROUND):
            seat = match.waiting_on[0]
            outcome = _move(match, players[seat], match.sight(seat, seen[seat]), rng)
            yield seat, outcome
            if outcome.result is not None:
                break
            for other, events in enumerate(seen):
                events += outcome.events_for(other)
        else:
            raise RuntimeError(f"Round {match.round} of {match.game} does not end.")


def _move(match: Match, player: Player, sight: Sight[Any], rng: Random) -> Outcome:
    game = find_game(match.game, match.version)
    if player == YARDSTICK and game.yardstick:
        hands = [view["hand"] for view in match.views(range(match.players))]
        return match.play(sight.seat, game.yardstick(sight, hands, rng))
    if isinstance(player, str):
        return match.play(sight.seat, game.bots[player](sight, rng))
    try:
        move = player(Seat(game, sight, rng))
    except (Exception, SystemExit) as error:
        trace = "".join(format_exception(error)).strip()
        raise _failure(player, f"raised an exception:\n{trace}", sight) from error
    try:
        return match.play(sight.seat, move)
    except IllegalMove as error:
        what = f"made an illegal move: {move!r}\n{error} ({error.code})"
        raise _failure(player, what, sight) from error


def _failure(player: Player, what: str, sight: Sight[Any]) -> BotFailed:
    position = {"seat": sight.seat, "rules": sight.rules.model_dump(), "view": sight.view}
    lines = [f"{name}: {json.dumps(value)}" for name, value in position.items()]
    return BotFailed("\n".join([f"{player} {what}", "", "The position was:", *lines]))


@dataclass(frozen=True, slots=True)
class Score:
    """The contender's side of one match."""

    # 1 for a win, 0 for a loss, and a part of 1 for a win that is shared.
    share: float
    # Its total less the best of the others.
    lead: int


@dataclass(frozen=True, slots=True)
class Contest:
    """One bot in one seat, and another in all the rest. Bad settings raise ValueError."""

    game: str
    contender: Player
    opponent: Player
    rules: Json
    players: int = 2
    seed: str = "arena"

    def __post_init__(self) -> None:
        Match.start(self.game, self.players, self.rules, b"")
        game = find_game(self.game)
        levels = [*game.bots, YARDSTICK] if game.yardstick else [*game.bots]
        for level in (self.contender, self.opponent):
            if isinstance(level, str) and level not in levels:
                raise ValueError(f"There is no level {level!r}. Choose from: {', '.join(levels)}.")

    def play(self, number: int) -> Score:
        """Match `number`. Each run of `players` matches has the same deals, in each seat once."""
        deals, seat = divmod(number, self.players)
        match = Match.start(self.game, self.players, self.rules, f"{self.seed}/{deals}".encode())
        players = [self.opponent] * self.players
        players[seat] = self.contender
        try:
            for _ in play_out(match, players, Random(f"{self.seed}/bots/{deals}")):
                pass
        except BotFailed as failure:
            raise BotFailed(f"In match {number + 1}, round {match.round}, {failure}") from None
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
