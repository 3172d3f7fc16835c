"""The `kaadi` command of an imagined later release, made as the manual says.

In its version 2 of Elewenjewe a trail costs a point. It also has a new house rule, `three_handed`,
which seats exactly three.
"""

from dataclasses import replace

from app.platform.assets import assets
from engine import elewenjewe
from engine.elewenjewe.moves import MOVES, trail
from engine.games import GAMES
from engine.house_rules import house_rule


class Rules(elewenjewe.GAME.rules):
    three_handed: bool = house_rule(False, "table")


def costly_trail(state, seat, move):
    played = trail(state, seat, move)
    state.penalties[seat] += 1
    return played


VERSION_2 = replace(
    elewenjewe.GAME,
    version=2,
    rules=Rules,
    players=lambda rules: range(3, 4) if rules.three_handed else range(2, 6),
    moves=MOVES | {"play": MOVES["play"] | {"trail": costly_trail}},
)
VERSION_1 = replace(VERSION_2, version=1, moves=MOVES)
GAME = replace(VERSION_2, earlier_versions=[VERSION_1])

# The bots' worker processes import this module under the second name.
if __name__ in ("__main__", "__mp_main__"):
    GAMES[GAME.id] = GAME
if __name__ == "__main__":
    words = {f"elewenjewe.{kind}.three_handed": "Three" for kind in ("rule", "about", "example")}
    assets(None).catalogue.english.update(words)
    from app.cli import cli

    cli()
