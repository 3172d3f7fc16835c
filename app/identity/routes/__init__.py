"""The routes and pages about a player's own identity."""
