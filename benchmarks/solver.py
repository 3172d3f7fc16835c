"""How long Conquer's solver takes, in milliseconds of CPU: python -m benchmarks.solver

Each figure is a whole question through `Match.ask`, view included. `prospects` is what the
state of the seat that is to play costs.
"""

import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Annotated

import typer

from engine import Match
from engine.conquer.rules import FULL_PACK, PRESETS
from engine.types import Json
from tests.engine.conquer.hands import position

# The widest choice that the rules allow: four wild cards, and printed jokers with two faces.
WILD = ["7D", "7H"]
# Between them, these reach both searches and every option that bears on them.
RULES = {
    "own runs grow": {"own_runs_grow": True},
    "long runs": {"long_runs": True, "more_calls": True, "swap_wild": True},
    "modern": PRESETS["modern"],
    "modern, long runs": PRESETS["duel"] | {"packs": 2},
    "duel": PRESETS["duel"],
}

STYLES = {"random": "random", "nearly winning": "tricks", "nearly pairs": "pairs"}

# Hands and tables that a hill-climbing search found slowest, and one with all eight jokers.
# Sixteen tricks are the most that four other players can lay.
WORST = [
    (
        "7D 7D 7H 5S 5H 4S 3H 6C 2S TC AS 9H 7H 7C",
        "JS QS KS, 8C 8H 8S, 4H 5H 6H, 3D 4D 5D, 6C 6H 6S, 2C 3C 4C, QC KC AC, TC TH TS,"
        "AC AD AH, AH 2H 3H, 2C 2D 2H, 2S 3S 4S, 7C XX=7H 7S, XX 8H 9H, 7S 8S 9S, 3C 3D 3S",
    ),
    (
        "7H 7D 7H 3D JH XX AS AD 5H AH 9H 9S KD KH",
        "JS QS KS, JD JH JS, 3C 3D 3H, QC QH QS, AC AH AS, 6C 7C 8C, 6D XX 8D, TC TH TS,"
        "5D 6D XX, 5C 5D 5S, 6H XX 8H, 8C 8D 8H, 4S 5S 6S, 9D TD JD, 6C 6H 6S, TC JC QC",
    ),
    (
        "7D 7D 7H 7H XX XX XX XX 2C 4S TS QC KH AD",
        "3C 4C 5C, 8C 9C TC, 3D 4D 5D, 8D 9D TD, 3H 4H 5H, 8H 9H TH, 5S 6S 7S, JS QS KS,"
        "4C 5C 6C, 9C TC JC, 4D 5D 6D, 9D TD JD, 4H 5H 6H, 9H TH JH, AS 2S 3S, 6S 7S 8S",
    ),
    ("7D 7D 7H QS 9D 8H TD XX 9C 9H TS 8D JS JC", ""),
    ("7D 9S 7H TS 5S JS 3D 5D 4D 4S 5H 5C 7S 4C", ""),
    # Four wild cards to swap for, by a hand that has not opened.
    (
        "5C 5S 9S JH 4C 4S 4D 6C 6S 6D 3C 3S KH QD",
        "4C 7D=5C 6C, 4S 7D=5S 6S, 8S 7H=9S TS, TH 7H=JH QH",
    ),
    (
        "5C 5S 9S JH 2C 2S 2D 3D 3H AH 3C 3S 4H 4D",
        "4C 7D=5C 6C, 4S 7D=5S 6S, 8S 7H=9S TS, TH 7H=JH QH",
    ),
    (
        "5C 5S 7H 7H 2C 2S 2D 3D 3H AH 3C 3S 4H 4D",
        "4C 7D=5C 6C, 4S 7D=5S 6S",
    ),
    # The slowest with one wild card to a trick.
    ("6D 7D 7H XX 9D 8S TD TC 9C 9H TS 8D 8H QS", ""),
    ("7D 6H 7H 6D 5S 3S 6S 5D 4D 4S 5H 5C 9S 7S", ""),
]


def worst_positions() -> Iterator[Json]:
    for hand, table in WORST:
        tricks = [cards.split() for cards in table.split(",") if cards]
        named = Counter(label[:2] for label in f"{hand} {table}".replace(",", " ").split())
        others = list((Counter(FULL_PACK) - named).elements())[:4]
        yield {
            "dealer": 4,
            "turn": 0,
            "phase": "discard",
            "wild": WILD,
            "hands": [hand.split(), *([card] for card in others)],
            "tricks": [{"owner": 1 + at % 4, "cards": cards} for at, cards in enumerate(tricks)],
        }


def milliseconds(rules: Json, start: Json, what: str) -> float:
    match = Match.from_position("conquer", rules, start)
    began = time.process_time()
    match.prospects(0) if what == "prospects" else match.ask(0, {"what": what})
    return 1000 * (time.process_time() - began)


def main(hands: Annotated[int, typer.Option(min=2, help="Hands of each kind.")] = 1000) -> None:
    print("| rules | question | hands | median | slowest |\n| --- | --- | --- | --- | --- |")
    for title, rules in RULES.items():
        rng = Random("solver")
        samples = {
            name: [position(rng, style, 8, rules) for _ in range(hands)]
            for name, style in STYLES.items()
        }
        if rules.get("packs") != 1:
            samples["worst found"] = list(worst_positions())
        for what, (name, starts) in product(
            ("prospects", "go_out", "arrange", "hint"), samples.items()
        ):
            times = [milliseconds(rules, start, what) for start in starts]
            median = statistics.median(times)
            print(f"| {title} | `{what}` | {name} | {median:.1f} | {max(times):.1f} |")


if __name__ == "__main__":
    typer.run(main)
