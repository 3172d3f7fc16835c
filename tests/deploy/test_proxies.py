"""Behind Caddy, a tunnel and a platform's proxy."""

import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest

from app.platform import limits
from tests.deploy.nginx import nginx
from tests.harness.caddy import Caddy
from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.server import Server
from tests.harness.waiting import free_port, until

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.7"}
SITE = {"Origin": "https://cards.example"}
VISITOR = "127.0.0.77"


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('node')}/kaadi.sqlite3"
    with Server(url, env={"KAADI_RATE_LIMITS": "on"}) as server:
        yield server


@pytest.fixture(scope="module")
def caddy(node, tmp_path_factory):
    with Caddy(tmp_path_factory.mktemp("caddy"), node) as caddy:
        yield caddy


def from_visitor():
    return httpx.HTTPTransport(local_address=VISITOR)


def make_room(server, headers):
    """The cookie and the invite link that a browser gets."""
    signed_up = server.http.post("/api/players", json={"name": "Ada"}, headers=headers)
    assert signed_up.status_code == 201, signed_up.text
    server.http.cookies.clear()
    cookie = signed_up.headers["set-cookie"]
    headers = headers | {"Cookie": cookie.partition(";")[0]}
    made = server.http.post("/api/rooms", json={"game": "conquer"}, headers=headers)
    return cookie, made.json()["invite_url"]


@pytest.mark.parametrize("naming", ["Host", "X-Forwarded-Host"])
def test_a_tunnel_needs_no_setting(node, naming):
    tunnel = FORWARDED | {naming: "cards.example"}

    cookie, link = make_room(node, tunnel | SITE)

    assert "Secure" in cookie
    assert link.startswith("https://cards.example/r/")
    foreign = tunnel | {"Origin": "https://elsewhere.example"}
    assert node.http.post("/api/players", json={"name": "Eve"}, headers=foreign).status_code == 403
    assert node.http.get("/metrics", headers=tunnel).status_code == 404


def test_a_proxy_that_is_not_trusted_is_ignored_and_named_once(start_server):
    server = start_server(env={"KAADI_TRUSTED_PROXIES": "10.0.0.0/8"})

    cookie, link = make_room(server, FORWARDED | {"X-Forwarded-Host": "cards.example"})

    assert "Secure" not in cookie
    assert link.startswith(server.url)
    assert server.log.count("Ignored the forwarded headers of 127.0.0.1") == 1


def guesses(server, forwarded_for):
    """The statuses of one wrong code too many, each sent with its number in the header."""
    numbers = range(limits.WRONG_CODES_PER_ADDRESS[0] + 1)
    claims = ({"X-Forwarded-For": forwarded_for.format(number)} for number in numbers)
    return {server.http.get("/api/rooms/wrong", headers=each).status_code for each in claims}


def test_the_image_finds_the_client_behind_a_platforms_proxies(image, postgres_url):
    url = f"{postgres_url}?sslmode=prefer&channel_binding=prefer"
    with image.server(url, KAADI_RATE_LIMITS="on") as server:
        assert guesses(server, "203.0.113.{}, 10.1.2.3") == {404}
        assert guesses(server, "198.51.100.{0}, 203.0.113.200, 10.1.2.{0}") == {404, 429}


def test_caddy_passes_on_no_claimed_address(caddy):
    assert guesses(caddy, "203.0.113.{}") == {404, 429}


@pytest.mark.parametrize("path", ["/metrics", "/cards/metrics", "/%6detrics", "/metrics?x"])
def test_caddy_keeps_the_metrics_in(node, caddy, path):
    assert "kaadi_rooms" in node.metrics
    answer = caddy.http.get(path)
    assert (answer.status_code, answer.text) == (404, "")


def test_requests_wait_out_a_restart(start_server, start_caddy):
    server = start_server()
    caddy = start_caddy(server)
    party = Party(caddy)
    server.stop()
    with ThreadPoolExecutor() as threads:
        waiting = [threads.submit(Player, caddy), threads.submit(party.reconnect)]
        # A container that is being replaced leaves the DNS for a moment.
        caddy.hosts.clear()
        server.start()
        caddy.hosts.append(server.host)
        newcomer, _ = (each.result() for each in waiting)
    assert newcomer.get("/api/players/me")["name"] == "Ada"
    assert party.step()


def test_caddys_errors_name_no_room_and_no_visitor(node, start_caddy):
    code = "7H3KQ9ZC4TMX"
    with socket.create_server(("127.0.0.1", 0)) as failing, ThreadPoolExecutor() as threads:
        caddy = start_caddy(node, env={"CADDY_NODES_PORT": str(failing.getsockname()[1])})
        visitor = httpx.Client(base_url=caddy.url, transport=from_visitor(), trust_env=False)
        posted = threads.submit(visitor.post, f"/r/{code}", headers={"Referer": f"/r/{code}"})
        with failing.accept()[0] as connection:
            connection.recv(4096)
        assert posted.result().status_code == 502
        visitor.close()

    until(lambda: '"status":502' in caddy.log)
    assert code not in caddy.log and VISITOR not in caddy.log


def test_nginx_logs_no_room_and_no_visitor(tmp_path):
    code, port = "7H3KQ9ZC4TMX", free_port()
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        server = SimpleNamespace(url=f"http://127.0.0.1:{stopped.getsockname()[1]}")
        visitor = httpx.Client(transport=from_visitor(), trust_env=False)
        with nginx(tmp_path, port, server), visitor:
            assert visitor.get(f"http://127.0.0.1:{port}/cards/r/{code}").status_code == 502
    logs = "".join((tmp_path / name).read_text() for name in ("access.log", "error.log"))
    assert code not in logs and VISITOR not in logs
