"""Conquer's bots. Each is given what its seat has seen, and answers with a move."""

from engine.conquer.bots import baseline, easy, hard, normal

BOTS = {"baseline": baseline.play, "easy": easy.play, "normal": normal.play, "hard": hard.play}
