"""Scripts that fit the bots' tables of weights. See docs/programmers/bots.md."""
