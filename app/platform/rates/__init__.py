"""How often things may be done, and whose turn it is at the event loop."""
