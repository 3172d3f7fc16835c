"""Fits the danger of a throw to `normal` bots' games: python -m benchmarks.fitting.conquer"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.fitting.regression import Signs, Weights, logistic, write_table
from engine import Match
from engine.arena import play_out
from engine.conquer.bots import fitted
from engine.conquer.bots.danger import signs, stage
from engine.conquer.bots.memory import Memory
from engine.conquer.going_out import way_out
from engine.conquer.turn import Turn
from engine.game import Event

GAMES = 900
# Most throws are harmless, so one in so many stands for them all.
THINNING = 10


class Throw(NamedTuple):
    stage: str
    signs: Signs
    loses: bool


def throws_in(number: int) -> Iterator[Throw]:
    """The cards that the players of one game could have thrown."""
    match = Match.start("conquer", 2, {"rounds": 1}, f"fitting/{number}".encode())
    rng = Random(number)
    events: list[Event] = []
    for _, outcome in play_out(match, ["normal", "normal"], rng):
        events += outcome.events
        if match.phase != "discard":
            continue
        [seat] = match.waiting_on
        sight = match.sight(seat, [event.seen_by(seat) for event in events])
        turn, other = Turn.seen(sight), Turn.seen(match.sight(1 - seat))._replace(barred=None)
        is_waiting = way_out(other.holding(turn.wild[0]))
        memory = None
        for card in turn.throws:
            loses = bool(is_waiting and way_out(other.holding(card)))
            if card not in turn.wild and (loses or rng.randrange(THINNING) == 0):
                memory = memory or Memory(sight, turn)
                yield Throw(stage(sight.view, memory), signs(sight.view, memory, card), loses)


def fit(games: int) -> dict[str, Weights]:
    by_stage = defaultdict(list)
    for number in range(games):
        for throw in throws_in(number):
            by_stage[throw.stage].append(throw)
    return {
        name: logistic(
            [throw.signs for throw in throws],
            [throw.loses for throw in throws],
            [1 if throw.loses else THINNING for throw in throws],
        )
        for name, throws in by_stage.items()
    }


if __name__ == "__main__":
    about = "The log odds that each sign adds. Written by benchmarks/fitting/conquer.py."
    write_table(Path(fitted.__file__), "DANGER", about, fit(GAMES))
