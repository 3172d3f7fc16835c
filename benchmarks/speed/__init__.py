"""The speed benchmark behind scripts/bench. docs/performance.md has its method and figures."""
