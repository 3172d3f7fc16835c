"""Requests that are too large, never finish or are given up, on a server with little memory."""

import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest

from app.platform import limits
from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.server import Server
from tests.harness.waiting import PATIENCE

pytestmark = pytest.mark.timeout(120)

SPARE_MEMORY = 100 * 2**20
GET = b"GET /healthz HTTP/1.1\r\nHost: a\r\n"
POST = b"POST /api/players HTTP/1.1\r\nHost: a\r\n"


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('strict')}/kaadi.sqlite3"
    with Server(url, env={"KAADI_RATE_LIMITS": "on"}, timings={"request_deadline": 1}) as server:
        yield server


@pytest.fixture(autouse=True)
def _little_memory(strict):
    process = psutil.Process(strict.process.pid)
    before = process.memory_info().rss
    yield
    assert process.memory_info().rss < before + SPARE_MEMORY


def dial(server, sent=b""):
    link = socket.create_connection((server.host, server.port), PATIENCE)
    link.sendall(sent)
    return link


def all_that_comes(link):
    """Returns once the server has closed the connection."""
    received = b""
    with link, suppress(ConnectionError):
        while piece := link.recv(65536):
            received += piece
    return received


@pytest.mark.parametrize(
    ("start", "again"),
    [
        (b"GET /", b"a"),
        (GET + b"X: ", b"a"),
        (GET, b"X: a\r\n"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\nX: ", b"a"),
        (b"", GET + b"\r\n"),
    ],
    ids=["path", "header", "headers", "trailer", "pipelined"],
)
def test_a_request_that_never_ends_is_cut_off(strict, start, again):
    megabyte = again * (2**20 // len(again))
    with dial(strict, start) as link, pytest.raises(ConnectionError):
        for _ in range(30):
            link.sendall(megabyte)


def test_large_headers_are_told_so_and_ordinary_ones_never_add_up(strict):
    answer = strict.http.get("/healthz", headers={"X": "a" * limits.HEADER_BYTES})
    assert (answer.status_code, answer.json()["code"]) == (431, "too_large")
    for _ in range(5):
        assert strict.http.get("/healthz", headers={"X": "a" * 30_000}).is_success


def test_requests_must_arrive_in_time_but_a_socket_may_be_quiet(strict):
    party = Party(strict)
    beginnings = (b"", b"GET /hea", GET, POST + b"Content-Length: 9\r\n\r\n{", GET + b"\r\n" + GET)
    links = [dial(strict, each) for each in beginnings * 20]

    answers = [all_that_comes(link).count(b"HTTP/1.1 ") for link in links]

    assert answers == [0, 0, 0, 0, 1] * 20
    assert party.step()


def test_sending_a_little_now_and_then_does_not_renew_the_time(strict):
    with dial(strict, GET + b"X: ") as link, pytest.raises(ConnectionError):
        for _ in range(100):
            link.sendall(b"a")
            time.sleep(0.1)


def test_forty_people_behind_one_address_load_every_file_and_are_never_refused(strict):
    code = Player(strict).make_room()

    def get_in(number):
        with httpx.Client(base_url=strict.url, timeout=60, trust_env=False, verify=False) as http:
            pages = [http.get(f"/r/{code}")]
            pages.append(http.post(f"/r/{code}", json={"name": str(number)}))
            files = {
                each for page in pages for each in re.findall(r"/static/[\w/.-]+\.\w+", page.text)
            }
            assert len(files) > 5
            return {each.status_code for each in (*pages, *map(http.get, files))}

    with ThreadPoolExecutor(40) as threads:
        assert set().union(*threads.map(get_in, range(40))) == {200, 204}


def test_exports_stop_when_their_client_has_gone(start_server):
    server = start_server(env={"KAADI_RATE_LIMITS": "on"})
    party = Party(server, people=1, bots=["easy"] * 3, rules={"rounds": 4}, turn_seconds=None)
    party.finish()
    path = f"/api/matches/{party.match_id}/export"
    request = f"GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n".encode()
    process = psutil.Process(server.process.pid)

    def cpu_seconds(*, are_read):
        before = sum(process.cpu_times()[:2])
        for link in [dial(server, request) for _ in range(30)]:
            link.close() if not are_read else all_that_comes(link)
        # It waits behind any that still run.
        assert server.http.get(path).is_success
        return sum(process.cpu_times()[:2]) - before

    assert cpu_seconds(are_read=False) < cpu_seconds(are_read=True) / 2
