"""Kaadi with one more house rule in Conquer, declared as a real one is."""

from dataclasses import replace

from engine import games
from engine.conquer import GAME
from engine.conquer.rules import Rules
from engine.house_rules import house_rule

WORDS = {
    "conquer.rule.coffee": "Coffee break",
    "conquer.about.coffee": "Whoever wins a game pours the coffee.",
    "conquer.example.coffee": "You go out, and fetch the jebena.",
}


class WithCoffee(Rules):
    coffee: bool = house_rule(False, "match", {"packs": 2})


def install():
    games.GAMES[GAME.id] = replace(GAME, rules=WithCoffee)
