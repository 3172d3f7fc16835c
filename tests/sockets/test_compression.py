"""States are compressed for a client that offers it. What other people wrote never is."""

import json

from websockets.extensions.permessage_deflate import (
    ClientPerMessageDeflateFactory,
    PerMessageDeflate,
)

from tests.harness.client import Player
from tests.harness.command import serve
from tests.harness.party import Party
from tests.harness.transports import UVICORN


def test_only_the_games_own_frames_are_compressed(server, monkeypatch):
    frames, decode = [], PerMessageDeflate.decode

    def watch(extension, frame, **options):
        plain = decode(extension, frame, **options)
        text = bytes(plain.data)
        if extension is watched and text.startswith(b'{"type"'):
            frames.append((json.loads(text)["type"], frame.rsv1, len(frame.data), len(text)))
        return plain

    party = Party(server, rules={"rounds": 1})
    watched = party.host.wire.protocol.extensions[0]
    monkeypatch.setattr(PerMessageDeflate, "decode", watch)
    party.sockets[1].do("chat", text='"hand":["9S"')
    Player(server, '"hand":["9H"').join(party.code).do("chat", text="Hello")
    party.finish()

    kinds, _, sent, whole = zip(*(frame for frame in frames if frame[1]), strict=True)
    assert set(kinds) == {"state"}
    assert {kind for kind, *_ in frames} >= {"chat", "room"}
    assert sum(sent) * 5 < sum(whole)


def test_a_client_gets_the_same_messages_whatever_it_offers(server):
    party = Party(server, rules={"rounds": 1}, turn_seconds=None)
    strict = ClientPerMessageDeflateFactory(
        server_no_context_takeover=True, server_max_window_bits=9
    )
    offers = [{}, {"compression": None}, {"extensions": [strict]}]
    tabs = [party.players[0].connect(party.code, **offer) for offer in offers]
    for tab in tabs:
        tab.catch_up()
    party.finish()
    for tab in tabs:
        tab.catch_up()

    assert [len(tab.wire.protocol.extensions) for tab in tabs] == [1, 0, 1]
    views = [[state["view"] for state in tab.of_type("state")] for tab in tabs]
    assert views[0] == views[1] == views[2] and len(views[0]) > 40


def test_a_crowded_node_rations_compression(start_server):
    player = Player(start_server(command=serve(COMPRESSED_SOCKETS=2)))
    code = player.make_room()
    sockets = [Player(player.server).join(code) for _ in range(3)]
    assert [len(each.wire.protocol.extensions) for each in sockets] == [1, 1, 0]

    sockets[0].close()
    sockets[1].until(lambda: sockets[0].player.id not in str(sockets[1].room["spectators"]))
    assert player.join(code).wire.protocol.extensions


def test_stock_uvicorn_compresses_nothing(start_server):
    player = Player(start_server(command=UVICORN))
    assert player.join(player.make_room()).wire.protocol.extensions == []
