"""The coach's routes."""
