"""Conquer's lessons: the traditional game, and what the modern preset changes."""
