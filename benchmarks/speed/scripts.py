"""Whole matches, played beforehand by normal bots, so that the driver needs no time to think."""

from functools import cache
from random import Random
from typing import NamedTuple

import orjson

from engine import Match
from engine.games import GAMES
from engine.types import Json

SEATS = 4
SEEDS = [f"benchmark {number}".encode() for number in range(24)]


class Script(NamedTuple):
    # (seat, the move as JSON)
    moves: list[tuple[int, bytes]]
    states: list[Json]

    def moves_before(self, round: int) -> int:
        return sum(state["view"]["round"] < round for state in self.states)


def rules_of(game: str, rounds: int) -> Json:
    return next(iter(GAMES[game].presets.values())) | {"rounds": rounds}


@cache
def scripts_of(game: str, rounds: int) -> dict[str, Script]:
    """By the hash that a match shows before its first cut."""
    matches = [Match.start(game, SEATS, rules_of(game, rounds), seed) for seed in SEEDS]
    return {match.view(None)["seed_hash"]: _play(match) for match in matches}


def average_state(game: str, rounds: int) -> bytes:
    scripts = scripts_of(game, rounds).values()
    frames = [orjson.dumps(state) for script in scripts for state in script.states]
    mean = sum(map(len, frames)) / len(frames)
    return min(frames, key=lambda frame: abs(len(frame) - mean))


def _play(match: Match) -> Script:
    script, rng, bot = Script([], []), Random(0), GAMES[match.game].bots["normal"]
    while match.waiting_on:
        seat = match.waiting_on[0]
        move = bot(match.sight(seat), rng)
        events = match.play(seat, move).events_for(0)
        script.moves.append((seat, orjson.dumps(move)))
        state = {"type": "state", "seq": 0, "seat": 0, "view": match.view(0), "events": events}
        script.states.append(state | {"ms_left": 90_000, "ms_total": 90_000})
    return script
