"""The JSON routes under /api, and the health checks."""
