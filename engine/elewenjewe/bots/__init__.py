"""Elewenjewe's bots. docs/programmers/bots.md says how they play, and how well."""

from engine.elewenjewe.bots import hard, normal, simple
from engine.elewenjewe.bots.manners import whole_game

BOTS = {
    "baseline": whole_game(simple.baseline, vigilance=1),
    "easy": whole_game(simple.easy, vigilance=0.5),
    "normal": whole_game(normal.normal, vigilance=1),
    "hard": whole_game(hard.hard, vigilance=1),
}
