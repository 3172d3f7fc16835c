"""How long Elewenjewe's search takes on full tables, in ms of CPU: python -m benchmarks.captures

Each case is a whole call to `Match` with the search's cache emptied, timed as a median of three.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Annotated

import typer

from engine import IllegalMove, Match
from engine.cards import PACK, Card
from engine.elewenjewe import sums
from engine.elewenjewe.bots.board import CROWDED

# The four cards with the most ways to capture.
HAND = ["TS", "9S", "8S", "7S"]
NUMBERS = [card for card in PACK if sums.RANK_OF[card] <= sums.TEN and card not in HAND]
FORTY = [*NUMBERS, "JD", "QD", "KD", "KH"]


def milliseconds(table: list[Card], act: Callable[[Match], object]) -> float:
    position = {"dealer": 1, "turn": 0, "hands": [HAND, ["KS", "QS", "JS", "JH"]], "table": table}
    times = []
    for _ in range(3):
        match = Match.from_position("elewenjewe", {"esun": True}, position)
        sums._search.cache_clear()
        began = time.process_time()
        with suppress(IllegalMove):
            act(match)
        times.append(1000 * (time.process_time() - began))
    return statistics.median(times)


def check(cards: list[Card]) -> float:
    move = {"type": "capture", "card": "TS", "cards": cards}
    return milliseconds(FORTY, lambda match: match.play(0, move))


def ask(what: str, table: list[Card]) -> float:
    return milliseconds(table, lambda match: match.ask(0, {"what": what}))


def near_misses() -> Iterator[list[Card]]:
    """All the number cards but none, one or two. The search's work only grows with the cards
    named, so these include the slowest check, and most of them are refused."""
    one_of_each = {card[0]: card for card in NUMBERS}.values()
    yield NUMBERS
    for first in one_of_each:
        for second in one_of_each:
            yield [card for card in NUMBERS if card not in (first, second)]


def main(
    samples: Annotated[int, typer.Option(min=1, help="Random cases of each kind.")] = 300,
) -> None:
    rng = Random("captures")
    chosen = [rng.sample(NUMBERS, rng.randint(10, len(NUMBERS))) for _ in range(samples)]
    low = [card for card in NUMBERS if sums.RANK_OF[card] <= 6]
    # Past this size `normal` stops looking ahead, so these are its slowest tables.
    busy = [rng.sample(low, CROWDED) for _ in range(samples)]
    rows = {
        "Check 10 to 36 cards of 40": map(check, chosen),
        "Check nearly all number cards of 40": map(check, near_misses()),
        "`captures` on 40 cards": (ask("captures", FORTY) for _ in range(20)),
        "`hint` on 40 cards": (ask("hint", FORTY) for _ in range(20)),
        f"`hint` on {CROWDED} low cards": (ask("hint", table) for table in busy),
    }
    print("| task | median | slowest |\n| --- | --- | --- |")
    for name, timed in rows.items():
        times = list(timed)
        print(f"| {name} | {statistics.median(times):.1f} | {max(times):.1f} |")


if __name__ == "__main__":
    typer.run(main)
