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
_PAYING = {"rounds": 2, "penalty_cards": True, "referee": "players", "jokers": True, "esun": True}
_WILD = {"rounds": 3, "swap_wild": True, "base_card": True, "more_calls": True, "long_runs": True}
# For house rules that no preset has: the players and the rules of a match, by name.
EXTRAS = {
    "conquer": {"many-wild-cards": (3, _WILD)},
    "elewenjewe": {
        "six-players": (6, _PAYING | {"six_players": True, "anticlockwise": True}),
        "penalty-cards": (3, _PAYING | {"esun_deadline": "deal", "penalties": {"esun": 3}}),
    },
}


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


def wanted(game):
    """Yields each journal's file, players, rules, source of chance and wildness."""
    probe = import_module(f"tests.engine.{game.id}.probe")
    extras = EXTRAS.get(game.id, {})
    for number, name in enumerate([*game.presets, *range(1, VARIANTS + 1), *extras]):
        path = FOLDER / f"{game.id}-v{game.version}-{name}.jsonl"
        rng = Random(path.name)
        if name in extras:
            yield path, *extras[name], rng, 0.6
            continue
        is_preset = name in game.presets
        rules = game.presets[name] if is_preset else probe.random_rules(rng) | {"rounds": 2}
        sizes = game.players(game.rules.model_validate(rules))
        yield path, sizes[number % len(sizes)], rules, rng, 0.2 if is_preset else 0.6


def main():
    for game in GAMES.values():
        for path, *how in wanted(game):
            if not path.exists():
                lines = (json.dumps(line, separators=",:") + "\n" for line in record(game, *how))
                path.write_text("".join(lines))
                print(path.name)


if __name__ == "__main__":
    main()
