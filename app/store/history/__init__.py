"""Past matches: finding them, reading them, and the standings that they add up to."""
