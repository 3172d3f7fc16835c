"""Tokens, cookies, origins, and acting for someone else."""

import hashlib

import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.client import Player
from tests.harness.party import Party

HOST_POWERS = [
    ("configure", {"rules": {}}),
    ("add_bot", {"level": "easy"}),
    ("remove_bot", {"seat": 2}),
    ("remove", {"player_id": "anyone"}),
    ("lock", {"locked": True}),
    ("shuffle_seats", {}),
    ("start", {}),
    ("hand_over", {"seat": 0, "player_id": "anyone"}),
    ("end_match", {}),
]


def cookie_of(player):
    return {"Cookie": f"kaadi={player.token}"}


def attributes(answer):
    return set(answer.headers["set-cookie"].split("; ")[1:])


def test_a_token_is_stored_hashed_and_never_logged(server):
    player = Party(server).players[0]
    stored = server.query(f"SELECT hash FROM tokens WHERE player_id = '{player.id}'")

    assert stored == [(hashlib.sha256(player.token.encode()).hexdigest(),)]
    assert player.token not in server.log


def test_the_cookie_lasts_a_year_and_renews_with_use(server):
    made = server.http.post("/api/players", json={"name": "Ada"})
    used = server.http.get("/api/players/me")

    assert attributes(made) == {"HttpOnly", "Max-Age=31536000", "Path=/", "SameSite=Lax"}
    assert used.json()["id"] == made.json()["id"]
    assert used.headers["set-cookie"] == made.headers["set-cookie"]


def test_the_cookie_is_secure_over_https(server):
    headers = {"X-Forwarded-Proto": "https"}
    answer = server.http.post("/api/players", json={"name": "Ada"}, headers=headers)
    assert "Secure" in attributes(answer)


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", ""])
def test_another_sites_page_can_neither_write_nor_connect(server, origin):
    player = Player(server)
    headers = cookie_of(player) | {"Origin": origin}

    answer = server.http.post("/api/rooms", json={"game": "conquer"}, headers=headers)
    assert (answer.status_code, answer.json()["code"]) == (403, "wrong_origin")
    with pytest.raises(InvalidStatus, match="403"):
        player.connect(player.make_room(), additional_headers=headers)


def test_our_own_page_writes_and_connects_with_the_cookie(server):
    player = Player(server)
    headers = cookie_of(player) | {"Origin": server.url}
    code = server.http.post("/api/rooms", json={"game": "conquer"}, headers=headers).json()["code"]
    assert player.connect(code, additional_headers=headers).receive()["you"] == player.id


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer x"}, {"Cookie": "kaadi=x"}])
def test_a_stranger_is_turned_away(server, headers):
    player = Player(server)
    answer = server.http.post("/api/rooms", json={"game": "conquer"}, headers=headers)

    assert (answer.status_code, answer.json()["code"]) == (401, "not_signed_in")
    assert player.connect(player.make_room(), additional_headers=headers).close_code() == 4401


def test_a_room_page_allows_no_inline_script_no_index_and_no_referrer(server):
    headers = server.http.get(f"/r/{Player(server).make_room()}").headers

    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["x-robots-tag"], headers["referrer-policy"]) == ("noindex", "same-origin")


@pytest.mark.parametrize("is_playing", [False, True], ids=["lobby", "match"])
def test_only_the_host_has_the_hosts_powers(server, is_playing):
    party = Party(server, bots=["easy"], start=is_playing)
    for socket in (party.sockets[1], Player(server).join(party.code)):
        assert {socket.refusal(kind, **fields) for kind, fields in HOST_POWERS} == {"not_host"}


def test_nobody_acts_or_asks_for_another_seat(server):
    party = Party(server)
    party.step()
    mover = party.on_turn()
    other, spectator = party.sockets[1 - mover.seat], Player(server).join(party.code)
    as_mover = {"seat": mover.seat, "player_id": mover.player.id}

    assert other.refusal("move", **mover.next_move(), **as_mover) == "not_your_turn"
    assert spectator.refusal("move", **mover.next_move(), **as_mover) == "not_seated"
    assert spectator.refusal("ask", what="captures", **as_mover) == "not_seated"
    answer = str(other.send("ask", what="captures", **as_mover))
    assert not any(f"'{card}'" in answer for card in mover.view["hand"])
