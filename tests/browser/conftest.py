import pytest
from playwright.sync_api import expect

from tests.browser.chromium import launch
from tests.browser.tab import Tab
from tests.harness.server import Server
from tests.harness.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
def patient_server(tmp_path_factory):
    """Shared. Its deals repeat, and its clocks don't run out on a slow machine."""
    url = f"sqlite:///{tmp_path_factory.mktemp('patient')}/kaadi.sqlite3"
    timings = {"clock_scale": 20, "seat_absence": 0.1}
    with Server(url, seed=b"a table to look at", timings=timings) as server:
        yield server


# Not for the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def chromium(pytestconfig):
    with launch(light=not pytestconfig.option.slow) as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Opens an address in a browser context of its own, with the options of `Tab`.

    Any console error that the tab was not told to `allow` fails the test.
    """
    tabs = []

    def open_tab(address, **options):
        tabs.append(tab := Tab(chromium, address, **options))
        return tab

    yield open_tab
    errors = [error for tab in tabs for error in tab.close()]
    assert not errors
