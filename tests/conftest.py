"""Databases and servers for any test. tests/harness/ has what they are made of."""

from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.harness.postgres import Cluster
from tests.harness.server import Server

# Speed is for the benchmarks to judge.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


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
    """A server that tests share, because starting one takes seconds. Don't stop it."""
    sqlite_server.http.cookies.clear()
    return sqlite_server


@pytest.fixture(params=["sqlite", "postgres"])
def each_server(request):
    """Runs the test against a shared server on each kind of database."""
    return request.getfixturevalue(f"{request.param}_server")
