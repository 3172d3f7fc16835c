"""A player as a program: the HTTP API and a real socket, with everything received kept."""

import itertools
import json
from random import Random
from weakref import WeakSet

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from engine.game import Sight
from engine.games import GAMES
from tests.harness.waiting import PATIENCE

# So that a test's sockets can be cut when it ends.
WIRES = WeakSet()


def choose_move(room, state, rng, level="easy"):
    """A legal move, from nothing but what the seat was sent."""
    game = GAMES[room["match"]["game"]]
    rules = game.rules.model_validate(room["match"]["rules"])
    return game.bots[level](Sight(rules, state["seat"], state["view"]), rng)


class Player:
    def __init__(self, server, name="Ada"):
        self.server = server
        answer = server.http.post("/api/players", json={"name": name})
        server.http.cookies.clear()
        assert answer.status_code == 201, answer.text
        self.id, self.name, self.token = (answer.json()[key] for key in ("id", "name", "token"))
        self.headers = {"Authorization": f"Bearer {self.token}"}

    @classmethod
    def known(cls, server, id, token):
        """Someone who has signed up already."""
        player = cls.__new__(cls)
        player.server, player.id, player.token = server, id, token
        player.headers = {"Authorization": f"Bearer {token}"}
        return player

    def request(self, method, path, **options):
        return self.server.http.request(method, path, headers=self.headers, **options)

    def get(self, path, **params):
        answer = self.request("GET", path, params=params or None)
        assert answer.is_success, answer.text
        return answer.json()

    def make_room(self, game="elewenjewe", **settings):
        answer = self.request("POST", "/api/rooms", json={"game": game, **settings})
        assert answer.status_code == 201, answer.text
        return answer.json()["code"]

    def connect(self, code, server=None, **options):
        """A socket on which nothing has been read yet."""
        return Socket(self, code, server or self.server, **options)

    def join(self, code, server=None):
        """A socket that has had its first `room`, and its first `state` if there is one."""
        socket = self.connect(code, server)
        socket.until(lambda: socket.room and (socket.state or not socket.room["match_id"]))
        return socket


class Socket:
    def __init__(self, player, code, server, **options):
        self.player = player
        self.code = code
        self.received = []
        self.room = self.state = None
        self._ids = itertools.count(1)
        self._rng = Random(0)
        self.wire = self._open(server, **options)

    def _open(self, server, **options):
        url = f"{server.url.replace('http', 'ws', 1)}/ws/{self.code}"
        # Like a browser, it answers the server's pings and sends none.
        usual = {"max_queue": None, "ping_interval": None}
        options = usual | {"additional_headers": self.player.headers} | options
        wire = connect(
            url, legacy=True, proxy=None, open_timeout=PATIENCE, close_timeout=1, **options
        )
        WIRES.add(wire)
        return wire

    @property
    def view(self):
        return self.state["view"]

    @property
    def seat(self):
        return self.state["seat"]

    def of_type(self, kind):
        return [message for message in self.received if message["type"] == kind]

    def receive(self, seconds=PATIENCE):
        message = json.loads(self.wire.recv(seconds))
        self.received.append(message)
        if message["type"] in ("room", "state"):
            setattr(self, message["type"], message)
        return message

    def until(self, condition):
        while not condition():
            self.receive()

    def answer_to(self, message_id):
        while True:
            message = self.receive()
            if message["type"] in ("ack", "error") and message["id"] == message_id:
                return message

    def post(self, kind, **fields):
        """Sends without waiting, and returns the message's id."""
        message_id = next(self._ids)
        self.wire.send(json.dumps({"type": kind, "id": message_id, **fields}))
        return message_id

    def send(self, kind, **fields):
        return self.answer_to(self.post(kind, **fields))

    def do(self, kind, **fields):
        answer = self.send(kind, **fields)
        assert answer["type"] == "ack", answer
        return answer

    def refusal(self, kind, **fields):
        answer = self.send(kind, **fields)
        assert answer["type"] == "error", answer
        return answer["code"]

    def catch_up(self):
        """Reads all that the room has sent so far. Unlike `ping`, `ask` goes through its queue."""
        self.send("ask", what="")

    def next_move(self, level="easy"):
        """The fields of a legal `move` message."""
        move = choose_move(self.room, self.state, self._rng, level)
        return {"seq": self.state["seq"], "move": move}

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda: False)
        return closed.value.rcvd and closed.value.rcvd.code

    def close(self):
        self.wire.close()
