import pytest

from tests.harness.server import Server
from tests.harness.transports import TRANSPORTS, over


@pytest.fixture(params=TRANSPORTS)
def transport(request):
    return request.param


@pytest.fixture(scope="session")
def asgi_server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('asgi')}/kaadi.sqlite3"
    with Server(url, **over("asgi")) as server:
        yield server


@pytest.fixture
def socket_server(request, transport):
    """Runs the test against a shared server with each transport."""
    return request.getfixturevalue("sqlite_server" if transport == "fast" else "asgi_server")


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
