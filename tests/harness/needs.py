"""Programs that the tests need. One that is missing skips its tests, or under CI fails them."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def missing(what, how):
    reason = f"{what} is missing. {how}"
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def program(*names, how):
    """The path of the first of these on PATH, or among those that scripts/test installed."""
    path = os.pathsep.join([str(ROOT / ".tools/bin"), os.environ["PATH"]])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or missing(names[0], how)
