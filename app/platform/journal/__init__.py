"""What live rooms write: their changes, the group commit and the epochs that fence it."""
