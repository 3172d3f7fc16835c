"""The routes that look up past matches."""
