"""Fits a table's worth to rounds between `normal` bots: python -m benchmarks.fitting.elewenjewe"""

from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.fitting.regression import Signs, Weights, least_squares, weigh, write_table
from engine import Match
from engine.arena import play_out
from engine.elewenjewe.bots import fitted
from engine.elewenjewe.bots.board import Reach, read_hand, read_table
from engine.elewenjewe.bots.memory import unseen_ranks
from engine.elewenjewe.bots.table_worth import TableWorth
from engine.types import Json

ROUNDS = 4000
# Each pass carries the worth of a table one deal further back.
PASSES = 4


class Deal(NamedTuple):
    stage: str
    # Of the table that it began with.
    signs: Signs
    # The leader's lead when it began, and when it ended.
    before: int
    after: int = 0


def deals_in(number: int) -> list[Deal]:
    """The deals of one round but the first, whose table nobody left."""
    match = Match.start("elewenjewe", 2, {"rounds": 1}, f"fitting/{number}".encode(), dealer=1)
    events: list[Json] = []
    deals = []
    for _, outcome in play_out(match, ["normal", "normal"], Random(number)):
        events += outcome.events_for(0)
        if events[-1]["type"] == "deal" and outcome.move["type"] != "cut":
            sight = match.sight(0, events)
            view, won = sight.view, sight.view["captured_counts"]
            undealt = Counter([*unseen_ranks(sight, events), *read_hand(view)])
            worth = TableWorth(Reach(sight.rules), undealt, 2, undealt.total())
            signs = {"always": 1, "stock": view["stock_count"], **worth.signs(*read_table(view))}
            deals.append(Deal(worth.stage, signs, won[0] - won[1]))
    ends = [*(deal.before for deal in deals[1:]), match.totals[0] - match.totals[1]]
    return [deal._replace(after=end) for deal, end in zip(deals, ends, strict=True)]


def fit(rounds: int) -> dict[str, Weights]:
    """A table is worth what its deal gains, and then what the next table is worth."""
    played = [deals_in(number) for number in range(rounds)]
    table: dict[str, Weights] = {"last": {}, "earlier": {}}
    for stage in ["last", *["earlier"] * PASSES]:
        rows, outcomes = [], []
        for deals in played:
            later = [*(weigh(table[deal.stage], deal.signs) for deal in deals[1:]), 0]
            for deal, to_come in zip(deals, later, strict=True):
                if deal.stage == stage:
                    rows.append(deal.signs)
                    outcomes.append(deal.after - deal.before + to_come)
        table[stage] = least_squares(rows, outcomes)
    # No play changes these two.
    for weights in table.values():
        del weights["always"], weights["stock"]
    return table


if __name__ == "__main__":
    about = "The points that each sign is worth. Written by benchmarks/fitting/elewenjewe.py."
    write_table(Path(fitted.__file__), "TABLE_WORTH", about, fit(ROUNDS))
