"""How much a repetitive test does: enough to cover its feature, or under `--slow` far more."""

_slow = False


def set_slow(slow):
    """Called by tests/conftest.py, before any test module is imported."""
    global _slow
    _slow = slow


def effort(usual, *, slow):
    """A number of matches, examples or kills for this run."""
    return slow if _slow else usual
