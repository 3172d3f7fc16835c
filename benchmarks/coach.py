"""Shows that the coach is right, and what it costs: python -m benchmarks.coach GAME

It reviews seeded rounds of each level of bot, and then plays `easy` with its corrections against
`easy` without, on the same deals with the seats swapped.
"""

import argparse
import time
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.coach import Mistake
from engine.game import LEVELS
from engine.games import find_game
from engine.past_round import Decision, PastRound, judge
from engine.shuffle import Chance


class Reviewed(NamedTuple):
    loss: float
    lead: int
    seconds: float


def play_round(game_id: str, number: int, level: str, *, corrected: bool = False) -> Reviewed:
    """A level against `easy`. Each pair of rounds has one deal, played from either seat."""
    game, (deal, seat) = find_game(game_id), divmod(number, 2)
    chance, dice = Chance(b"coach", deal), Random(deal)
    table = PastRound(game, game.rules(), 2, 0, chance)
    loss = seconds = 0.0
    decisions = 0
    while table.match.waiting_on:
        mover = table.match.waiting_on[0]
        sight = table.sight(mover)
        move = game.bots[level if mover == seat else "easy"](sight, dice)
        if mover == seat:
            began, decisions = time.process_time(), decisions + 1
            verdict = judge(game_id, game.version, Decision(decisions, sight, move))
            seconds += time.process_time() - began
            if isinstance(verdict, Mistake):
                loss += verdict.loss
                move = verdict.better if corrected else move
        table.play(mover, move)
    totals = table.match.totals
    return Reviewed(loss, totals[seat] - totals[1 - seat], seconds)


def _mean(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--rounds", type=int, default=12, help="for each level")
    parser.add_argument("--corrected", type=int, default=40, help="rounds with corrections")
    asked = parser.parse_args()
    for level in LEVELS if asked.rounds else ():
        rounds = [play_round(asked.game, number, level) for number in range(asked.rounds)]
        seconds = [each.seconds for each in rounds]
        cost = f"{fmean(seconds):.1f} s of CPU, at most {max(seconds):.1f}"
        print(f"{level}: loses {_mean([each.loss for each in rounds])} a round; {cost}", flush=True)
    if asked.corrected:
        rounds = [play_round(asked.game, n, "easy", corrected=True) for n in range(asked.corrected)]
        wins = sum(each.lead > 0 for each in rounds)
        lead = _mean([each.lead for each in rounds])
        print(f"easy, corrected: wins {wins} of {len(rounds)} rounds, and leads by {lead}")


if __name__ == "__main__":
    main()
