"""The routes that make, find and enter a room."""
