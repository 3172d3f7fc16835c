"""A puzzle a day for each game, more for whoever wants them, and how each player did."""
