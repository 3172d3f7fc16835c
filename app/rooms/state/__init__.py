"""A room in memory. It changes only through methods, which note what to store and to broadcast."""
