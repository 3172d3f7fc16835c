"""What the operator reads and changes, and the upkeep of a site's data."""
