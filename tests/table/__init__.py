"""What the tables advise, tried against the engine with no browser."""
