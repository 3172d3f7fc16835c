import pytest

from tests.harness.server import Server
from tests.harness.transports import TRANSPORTS, over


@pytest.fixture(params=TRANSPORTS)
def transport(request):
    return request.param


@pytest.fixture(scope="module")
def asgi_server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('asgi')}/kaadi.sqlite3"
    with Server(url, **over("asgi")) as server:
        yield server


@pytest.fixture
def socket_server(request, transport):
    """Runs the test against a shared server with each transport."""
    return request.getfixturevalue("sqlite_server" if transport == "fast" else "asgi_server")
