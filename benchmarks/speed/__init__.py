"""The speed benchmark behind scripts/bench. See docs/hosts/performance.md."""
