"""Conquer's bots. Each is given what its seat has seen, and answers with a move."""

from engine.conquer.bots import normal

BOTS = dict.fromkeys(("baseline", "easy", "normal", "hard"), normal.play)
