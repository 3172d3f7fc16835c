"""Kaadi as `kaadi serve` runs it, but dealing the matches that the driver has scripts for."""

import sys
from itertools import cycle

from app.main import create_app
from app.platform.server import runner
from app.platform.settings import Settings
from app.platform.timings import Timings
from benchmarks.speed.scripts import SEEDS

if __name__ == "__main__":
    # Clocks run, but never out: a stand-in's move would take a match off its script.
    timings = Timings(clock_scale=100, reading=3000, empty_room=1)
    app = create_app(Settings(), timings, seeds=cycle(SEEDS).__next__)
    runner.serve(app, "127.0.0.1", int(sys.argv[-1]), lambda port: None)
