"""A client that has stopped reading."""

import json
import socket

from websockets.client import ClientProtocol
from websockets.uri import parse_uri


class StalledClient:
    def __init__(self, player, code):
        port = player.server.port
        self._protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/ws/{code}"))
        self._link = socket.socket()
        self._link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self._link.connect(("127.0.0.1", port))
        request = self._protocol.connect()
        request.headers.update(player.headers)
        self._protocol.send_request(request)
        self._flush()
        while not self._protocol.events_received():
            self._protocol.receive_data(self._link.recv(256))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._link.close()

    def send(self, **message):
        self._protocol.send_text(json.dumps(message).encode())
        self._flush()

    def _flush(self):
        self._link.sendall(b"".join(self._protocol.data_to_send()))
