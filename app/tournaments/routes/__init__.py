"""The routes of tournaments and of the next night."""
