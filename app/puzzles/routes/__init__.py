"""The routes and the page of the puzzles."""
