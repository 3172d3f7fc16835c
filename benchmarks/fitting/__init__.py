"""Scripts that fit the bots' tables of weights. docs/bots.md says how to run them."""
