"""Writes the manual's reference tables from the code. scripts/reference runs it."""
