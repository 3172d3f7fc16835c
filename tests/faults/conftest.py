import pytest

from tests.harness.server import Server


@pytest.fixture(scope="session")
def brisk_server(tmp_path_factory):
    """Clocks run 25 times as fast, and absences are noticed within a second."""
    timings = {
        "clock_scale": 0.04,
        "reading": 1,
        "host_absence": 0.5,
        "seat_absence": 0.5,
        "empty_room": 0.2,
        "sweep_interval": 0.2,
    }
    url = f"sqlite:///{tmp_path_factory.mktemp('brisk')}/kaadi.sqlite3"
    with Server(url, timings=timings) as server:
        yield server
