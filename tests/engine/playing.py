"""Seeded matches of every game, for the suites that all games must pass.

Each game brings tests/engine/GAME/probe.py, which knows its insides.
See docs/programmers/extending.md.
"""

from copy import deepcopy
from functools import cache
from importlib import import_module
from random import Random

import pytest

from engine import Match
from engine.arena import MOST_MOVES_A_ROUND
from engine.games import GAMES
from engine.house_rules import declared

every_game = pytest.mark.parametrize("game", GAMES)


def probe(game):
    return import_module(f"tests.engine.{game}.probe")


_declared = cache(declared)


def any_rules(rules, rng):
    """A random value for each house rule that is not in a nested model."""
    own = (rule for rule in _declared(rules) if "." not in rule.option)
    return {rule.option: rng.choice(rule.values or (False, True)) for rule in own}


def table_sizes(game, rules):
    return game.players(game.rules.model_validate(rules))


def start(game, number, rules=None):
    """Match `number` of a game. Neighbouring numbers go through all sizes of table."""
    if rules is None:
        rules = probe(game).random_rules(Random(f"rules/{number}"))
    sizes = table_sizes(GAMES[game], rules)
    return Match.start(game, sizes[number % len(sizes)], rules, seed=f"seed/{number}".encode())


def random_moves(match, rng):
    """Yields a seat and a legal move until the match is over. The caller plays each one."""
    for _ in range(MOST_MOVES_A_ROUND):
        if not match.waiting_on:
            return
        seat = rng.choice(match.waiting_on)
        yield seat, probe(match.game).random_move(match, seat, rng)
    pytest.fail("The match does not end.")


@cache
def journal(game, number):
    """Random moves for `start(game, number)`. Choosing them is slow, so the suites share them."""
    match, made = start(game, number), []
    for seat, move in random_moves(match, Random(number)):
        match.play(seat, deepcopy(move))
        made.append((seat, move))
    return made


def moments(game, matches, share=1.0):
    """Yields (match, seat, move) before some of the moves of so many random matches."""
    for number in range(matches):
        match, rng = start(game, number), Random(number)
        for seat, move in journal(game, number):
            if rng.random() < share or match.phase == "cut":
                yield match, seat, move
            match.play(seat, move)


def viewers(match):
    return [*range(match.players), None]


def all_views(match):
    return [match.view(seat) for seat in viewers(match)]
