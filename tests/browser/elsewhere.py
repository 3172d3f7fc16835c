"""The fixtures to import for a browser test in another folder."""

import pytest

from tests.browser.chromium import launch
from tests.browser.conftest import patient_server, visit

__all__ = ["chromium", "patient_server", "visit"]


@pytest.fixture(scope="module")
def chromium(pytestconfig):
    with launch(light=not pytestconfig.option.slow) as browser:
        yield browser
