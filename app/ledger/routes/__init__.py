"""The routes and pages that look up past matches."""
