"""Which tests run, and the databases and servers that any of them may use."""

import gc
import socket
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.harness.client import WIRES
from tests.harness.effort import effort, set_slow
from tests.harness.forks import Forks
from tests.harness.postgres import Cluster
from tests.harness.server import Server

# What --quick leaves out: these folders, and any other test that uses one of these fixtures.
REAL_FOLDERS = {Path(__file__).with_name(name) for name in ("browser", "deploy", "faults")}
REAL_FIXTURES = {"database_url", "each_server", "postgres", "sqlite_server", "sqlite_url"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Run only the in-memory tests.")
    parser.addoption("--slow", action="store_true", help="Run every test, in its long form.")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    if config.option.quick and config.option.slow:
        raise pytest.UsageError("Choose either --quick or --slow.")
    set_slow(config.option.slow)
    if config.option.slow and config.option.timeout is None:
        config.option.timeout = 3600
    # Speed is for the benchmarks to judge.
    settings.register_profile(
        "untimed",
        max_examples=effort(40, slow=2000),
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("untimed")


def pytest_ignore_collect(collection_path, config):
    return True if config.option.quick and collection_path in REAL_FOLDERS else None


def pytest_collection_modifyitems(config, items):
    def wanted(item):
        if item.get_closest_marker("slow"):
            return config.option.slow
        is_real = item.get_closest_marker("process") or REAL_FIXTURES & {*item.fixturenames}
        return not (config.option.quick and is_real)

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


def pytest_collection_finish():
    # All that is imported lives for the whole run, so the collector need not walk it again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _forked_servers(pytestconfig):
    """Under --slow each server is a new interpreter instead, with a hash seed of its own."""
    with Forks() as forks:
        Server.forks = None if pytestconfig.option.slow else forks
        yield


@pytest.fixture(scope="session", autouse=True)
def _no_servers_when_quick(pytestconfig):
    """Skips the tests that reach a server through a fixture of their own."""
    with pytest.MonkeyPatch.context() as patch:
        for kind in (Server, Cluster) if pytestconfig.option.quick else ():
            patch.setattr(kind, "__init__", lambda *_, **__: pytest.skip("It needs a server."))
        yield


@pytest.fixture(autouse=True)
def _cut_sockets():
    """Otherwise a shared server would play on in the rooms of tests that are over."""
    earlier = set(WIRES)
    yield
    for wire in set(WIRES) - earlier:
        with suppress(OSError):
            wire.socket.shutdown(socket.SHUT_RDWR)


@pytest.fixture(scope="session")
def postgres():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/kaadi.sqlite3"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs the test on an empty database of each kind."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def start_server(sqlite_url):
    """Starts a server of the test's own, with the options of `Server`. A traceback in its log
    fails the test."""
    with ExitStack() as servers:
        yield lambda url=sqlite_url, **options: servers.enter_context(Server(url, **options))


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('shared')}/kaadi.sqlite3") as server:
        yield server


@pytest.fixture(scope="session")
def postgres_server(postgres):
    with Server(postgres.new_database()) as server:
        yield server


@pytest.fixture
def server(sqlite_server):
    """A server that tests share. Don't stop it."""
    sqlite_server.http.cookies.clear()
    return sqlite_server


@pytest.fixture(params=["sqlite", "postgres"])
def each_server(request):
    """Runs the test against a shared server on each kind of database."""
    return request.getfixturevalue(f"{request.param}_server")
