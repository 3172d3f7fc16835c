"""Whatever arrives gets a clear error, and the room plays on."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.platform import limits
from engine.games import GAMES
from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.transports import over

TYPES = (
    "sit ready move ask read back chat ping configure add_bot remove_bot remove lock hand_over "
    "shuffle_seats start pause resume"
)
FIELDS = (
    "type seat seq move what text game rules turn_seconds hints level player_id locked ready "
    "rules_revision card cards tricks trick at rounds discard"
)
WORDS = (
    "conquer elewenjewe easy hint captures worth places go_out arrange cut trail capture build "
    "meld take draw lay_off discard 9S XX 7C=9H"
)
any_text = st.text(st.characters(exclude_categories=()), max_size=8) | st.sampled_from(
    WORDS.split()
)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 6) | st.floats() | any_text,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(FIELDS.split()) | any_text, inner, max_size=4)
    ),
    max_leaves=12,
)


@pytest.mark.parametrize(
    ("frame", "message_id", "code"),
    [
        (b'{"type": "ping", "id": 1}', None, "bad_json"),
        ("", None, "bad_json"),
        ('{"type": "ping", "id": 1', None, "bad_json"),
        ("[1]", None, "bad_json"),
        ("[" * 8000, None, "bad_json"),
        ('{"type": "ping", "id": 1}\0', None, "bad_json"),
        ('{"type": "chat", "id": 1, "text": "\\ud800"}', 1, "bad_json"),
        ('{"type": "ping", "id": "\\ud800"}', None, "bad_json"),
        ('{"type": "chat", "id": 1, "text": "a\\u0000"}', 1, "bad_text"),
        ('{"type": "chat", "id": 1, "text": " \\u202e "}', 1, "empty_text"),
        (json.dumps({"type": "chat", "id": 1, "text": "a" * 501}), 1, "too_long"),
        ('{"type": "ping"}', None, "bad_message"),
        ('{"type": "ping", "id": [1]}', None, "bad_message"),
        ('{"type": "dance", "id": "a"}', "a", "bad_message"),
        ('{"type": ["move"], "id": 1.5}', 1.5, "bad_message"),
        ('{"type": "move", "id": 1, "seq": "1", "move": {}}', 1, "bad_message"),
        ('{"type": "sit", "id": 1, "seat": true}', 1, "bad_message"),
        ('{"type": "sit", "id": 1, "seat": -1}', 1, "no_such_seat"),
        ('{"type": "ping", "id": 1, "a": [[[[[[[[]]]]]]]]}', 1, "too_complex"),
        (json.dumps({"type": "ping", "id": 1, "a": [0] * 129}), 1, "too_complex"),
        ('{"type": "configure", "id": 1, "rules": {"rounds": 0}}', 1, "bad_rules"),
        ('{"type": "configure", "id": 1, "game": "chess"}', 1, "unknown_game"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_frame_gets_one_error(socket_server, frame, message_id, code):
    player = Player(socket_server)
    socket = player.join(player.make_room())

    socket.wire.send(frame)
    answer = socket.receive()

    assert (answer["type"], answer["id"], answer["code"]) == ("error", message_id, code)
    socket.post("ping")
    assert socket.receive()["type"] == "ack"


def test_a_text_frame_that_is_not_utf8_gets_an_error(server):
    socket = Party(server).host
    socket.wire.send(b'{"type": "\xff"}', text=True)
    assert socket.answer_to(None)["code"] == "bad_json"


def test_stock_uvicorn_closes_on_such_a_frame_before_we_see_it(start_server):
    server = start_server(**over("asgi"))
    sender, neighbour = Party(server).sockets
    sender.wire.send(b'{"type": "\xff"}', text=True)
    assert sender.close_code() == 1007
    neighbour.do("ping")
    server.forget_log()


def test_a_frame_that_is_too_large_closes_the_socket(socket_server):
    socket = Party(socket_server).host
    socket.post("chat", text="a" * limits.FRAME_BYTES)
    assert socket.close_code() == 1009


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("is_playing", [False, True], ids=["lobby", "match"])
def test_any_message_gets_exactly_one_answer(postgres_server, game, is_playing):
    party = Party(postgres_server, game, start=is_playing, rules={"rounds": 1}, turn_seconds=None)
    if is_playing:
        party.play_until(lambda view: view["phase"] in ("play", "discard"))
    sender = party.on_turn() if is_playing else party.host
    party.catch_up()

    @settings(max_examples=150)
    @given(
        kind=st.sampled_from(TYPES.split()) | st.sampled_from(["move", "ask"]),
        fields=st.dictionaries(st.sampled_from(FIELDS.split()[1:]), any_json, max_size=3),
        what=st.sampled_from(WORDS.split()),
    )
    def send(kind, fields, what):
        sender.received.clear()
        plausible = {"seq": sender.state["seq"] if sender.state else 0, "what": what}
        answer = sender.send(kind, **(plausible | {"move": fields | {"type": what}} | fields))
        assert answer.get("code") not in ("unavailable", "internal_error")
        sender.catch_up()
        assert len(sender.of_type("ack") + sender.of_type("error")) == 2

    send()
    assert "kaadi_failed_writes_total 0.0" in postgres_server.http.get("/metrics").text


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, "bad_json"),
        (b"\xff\xfe\xfd", 400, "bad_json"),
        (b"[" * 16_000, 400, "bad_json"),
        (b"", 422, "bad_request"),
        (b'{"name": 7}', 422, "bad_request"),
        (b'{"name": "a\\u0000"}', 422, "bad_text"),
        (b'{"name": "a\\udc00"}', 422, "bad_text"),
        (b'{"name": "  "}', 422, "empty_text"),
        (b'{"name": "%s"}' % (b"a" * 33), 422, "too_long"),
        (b" " * 20_000, 413, "too_large"),
        (iter([b" " * 10_000] * 2), 413, "too_large"),
    ],
    ids=lambda value: repr(value)[:20] if isinstance(value, bytes | int | str) else "chunked",
)
def test_a_bad_body_gets_a_clear_error(server, body, status, code):
    headers = {"Content-Type": "application/json"}
    answer = server.http.post("/api/players", content=body, headers=headers)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert answer.json()["message"]
