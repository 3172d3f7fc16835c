"""Players, their devices, and what they can do to their own account."""
