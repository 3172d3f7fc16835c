"""Past each limit comes a quick, clear refusal, and real play stays well within them."""

import itertools
import time
from contextlib import suppress

import httpx
import pytest

from app.platform import limits
from tests.harness.client import Player
from tests.harness.command import serve
from tests.harness.party import Party
from tests.harness.server import Server
from tests.harness.transports import TRANSPORTS, over

over_each_transport = pytest.mark.parametrize("limited", TRANSPORTS, indirect=True)


@pytest.fixture(scope="module")
def limited(request, tmp_path_factory):
    options = over(getattr(request, "param", "fast"))
    url = f"sqlite:///{tmp_path_factory.mktemp('limited')}/kaadi.sqlite3"
    with Server(url, env={"KAADI_RATE_LIMITS": "on"}, **options) as server:
        yield server


ADDRESSES = (f"10.0.0.{number}" for number in itertools.count(1))


@pytest.fixture(autouse=True)
def address(limited):
    """Each test comes from an address of its own, as a proxy on loopback reports it."""
    limited.http.headers["X-Forwarded-For"] = next(ADDRESSES)
    return {"X-Forwarded-For": limited.http.headers["X-Forwarded-For"]}


def first_refusal(attempt, rate):
    """The answer that ends a run of attempts, which must be as long as the rate allows."""
    began, (burst, per_second) = time.monotonic(), rate
    answers = (attempt() for _ in range(10 * burst))
    count, refusal = next((n, each) for n, each in enumerate(answers) if each.status_code == 429)
    assert burst <= count <= burst + per_second * (time.monotonic() - began)
    return refusal


def test_forty_people_behind_one_address_all_sign_in_and_play(limited):
    parties = [Party(limited, people=4, rules={"rounds": 1}) for _ in range(10)]
    for party in parties:
        party.play_until(lambda view: view["hand_counts"] == [3, 3, 3, 3])
        party.close()
    assert len({player.id for party in parties for player in party.players}) == 40


def test_sign_ups_are_limited_by_address(limited):
    def sign_up(**options):
        return limited.http.post("/api/players", json={"name": "Ada"}, **options)

    refusal = first_refusal(sign_up, limits.SIGN_UPS_PER_ADDRESS)

    assert (refusal.json()["code"], refusal.headers["Retry-After"]) == ("too_fast", "60")
    assert sign_up(headers={"X-Forwarded-For": next(ADDRESSES)}).status_code == 201


@over_each_transport
def test_guesses_are_limited_by_address_but_keep_nobody_from_their_seat(limited, address):
    host, stranger = Player(limited), Player(limited)
    code = host.make_room()

    refusal = first_refusal(
        lambda: limited.http.get("/api/rooms/AAAAAAAAAAAA"), limits.WRONG_CODES_PER_ADDRESS
    )

    assert refusal.json()["code"] == "too_many_guesses"
    for path in (f"/api/rooms/{code}", f"/r/{code}", f"/api/matches?room={code}"):
        assert stranger.request("GET", path).status_code == 429
    headers = stranger.headers | address
    assert stranger.connect(code, additional_headers=headers).close_code() == 4429
    assert host.connect(code, additional_headers=host.headers | address).receive()["type"] == "room"


def test_rooms_are_limited_by_player(limited):
    player = Player(limited)
    refusal = first_refusal(
        lambda: player.request("POST", "/api/rooms", json={"game": "conquer"}),
        limits.ROOMS_PER_PLAYER,
    )

    assert refusal.json()["code"] == "too_many_rooms"
    assert Player(limited).make_room()


def test_requests_are_limited_by_player(limited):
    player = Player(limited)
    with httpx.Client(base_url=limited.url, headers=player.headers, trust_env=False) as http:
        refusal = first_refusal(lambda: http.get("/api/players/me"), limits.REQUESTS_PER_PLAYER)
    assert refusal.json()["code"] == "too_fast"


@over_each_transport
def test_a_flood_of_messages_is_refused_and_then_cut_off(limited):
    flooder, neighbour = Party(limited).sockets
    for number in range(2000):
        flooder.wire.protocol.send_text(b'{"type": "ping", "id": %d}' % number)
    flooder.wire.socket.sendall(b"".join(flooder.wire.protocol.data_to_send()))

    assert flooder.close_code() == 4002
    assert {error["code"] for error in flooder.of_type("error")[-400:]} == {"too_fast"}
    neighbour.do("ping")


@over_each_transport
def test_chat_is_limited(limited):
    talker = Party(limited).host
    ids = [talker.post("chat", text="Hello") for _ in range(30)]
    talker.until(lambda: {each.get("id") for each in talker.received} >= set(ids))

    assert limits.CHAT_LINES[0] <= len(talker.of_type("chat")) < 30
    assert talker.of_type("error")[-1]["code"] == "too_fast"


@over_each_transport
def test_a_players_oldest_socket_in_a_room_gives_way(limited):
    player = Player(limited)
    code = player.make_room()
    oldest, *_, newest = [player.join(code) for _ in range(limits.SOCKETS_PER_PLAYER_IN_ROOM + 1)]

    assert oldest.close_code() == 4429
    assert newest.room["seats"][0]["connected"]


@over_each_transport
def test_sockets_are_limited_by_player(limited):
    player = Player(limited)
    sockets = [player.join(player.make_room()) for _ in range(limits.SOCKETS_PER_PLAYER)]

    assert player.connect(sockets[0].code).close_code() == 4429
    for socket in sockets:
        socket.close()


def test_spectators_are_limited_but_keep_nobody_from_their_seat(limited):
    host = Player(limited)
    code = host.make_room()
    spectators = [Player(limited).join(code) for _ in range(limits.SPECTATORS_PER_ROOM)]

    assert Player(limited).connect(code).close_code() == 4429
    assert len(host.join(code).room["spectators"]) == limits.SPECTATORS_PER_ROOM
    assert len(spectators[-1].room["spectators"]) == limits.SPECTATORS_LISTED
    for socket in spectators:
        socket.close()


def test_rooms_are_limited_by_server(start_server):
    player = Player(start_server(command=serve(ROOMS_PER_SERVER=2)))
    first, _ = [player.join(player.make_room()) for _ in range(2)]

    assert player.connect(player.make_room()).close_code() == 1013
    assert player.join(first.code).room["code"] == first.code


def test_an_address_has_only_so_many_requests_waiting(start_server):
    command = serve(WAITING_REQUESTS_PER_ADDRESS=2, WORK_PER_ADDRESS=(0.001, 0.0001))
    server = start_server(command=command, env={"KAADI_RATE_LIMITS": "on"})
    headers = {"X-Forwarded-For": "192.0.2.1"}

    def status():
        with suppress(httpx.TimeoutException):
            return server.http.get("/", headers=headers, timeout=0.2).status_code

    assert 429 in (status() for _ in range(10))
    assert server.http.get("/", headers={"X-Forwarded-For": "192.0.2.2"}).status_code == 200
