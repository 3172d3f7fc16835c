"""Records whole matches for later releases to replay: python -m tests.stored.make_journals

A journal that exists is never written again.
"""

import json
from importlib import import_module
from pathlib import Path
from random import Random

from engine import Match
from engine.games import GAMES

FOLDER = Path(__file__).with_name("journals")
# Beside each preset, so many matches under random rules. They seat each number of players in turn.
VARIANTS = 4


def record(game, players, rules, rng, wildness):
    """`wildness` is the share of moves that are random, which is where the rare ones come from."""
    probe, seed = import_module(f"tests.engine.{game.id}.probe"), rng.randbytes(32)
    match, moves = Match.start(game.id, players, rules, seed), []
    while match.phase != "over":
        seat = rng.choice(match.waiting_on)
        if rng.random() < wildness:
            move = probe.random_move(match, seat, rng)
        else:
            move = game.bots["normal"](match.sight(seat), rng)
        moves.append([seat, match.play(seat, move).move])
    view = match.view(None)
    about = {"game": game.id, "rules_version": game.version, "players": players}
    ending = {name: view[name] for name in ("scores", "totals", "winners")}
    return [about | {"rules": match.rules, "seed": seed.hex()} | ending, *moves]


def main():
    for game in GAMES.values():
        probe = import_module(f"tests.engine.{game.id}.probe")
        for number, name in enumerate([*game.presets, *range(1, VARIANTS + 1)]):
            path = FOLDER / f"{game.id}-v{game.version}-{name}.jsonl"
            if path.exists():
                continue
            rng, is_preset = Random(path.name), name in game.presets
            rules = game.presets[name] if is_preset else probe.random_rules(rng) | {"rounds": 2}
            sizes = game.players(game.rules.model_validate(rules))
            players = sizes[number % len(sizes)]
            lines = record(game, players, rules, rng, 0.2 if is_preset else 0.6)
            path.write_text("".join(json.dumps(line, separators=",:") + "\n" for line in lines))
            print(path.name)


if __name__ == "__main__":
    main()
