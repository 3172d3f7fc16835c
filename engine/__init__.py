"""The rules of Kaadi's games: no I/O, no clock and no global randomness.

The names exported here are public. Everything else in the package is private.
"""

from engine.match import Match, Outcome
from engine.refusals import IllegalMove
from engine.seat import Seat

__all__ = ["IllegalMove", "Match", "Outcome", "Seat"]
