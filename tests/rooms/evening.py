"""A table whose people come and go, and are known by name."""

from tests.harness.memory import MemoryPlayer


class Evening:
    """The first of `names` makes the room. All sit, and the match starts unless told not to."""

    def __init__(self, server, names, *, rounds=4, start=True, turn_seconds=None, **table):
        self.server, self.players, self.sockets = server, {}, {}
        first, *guests = names.split()
        self.players[first] = MemoryPlayer(server, first)
        self.code = self.players[first].make_room("elewenjewe", {"rounds": rounds}, turn_seconds)
        self.arrive(first).do("set_table", **table)
        for name in guests:
            self.arrive(name).do("sit")
            self[name].do("ready")
        if start:
            self[first].do("start")

    def __getitem__(self, name):
        self.sockets[name].catch_up()
        return self.sockets[name]

    @property
    def anyone(self):
        return self[next(iter(self.sockets))]

    @property
    def room(self):
        return self.anyone.room

    @property
    def seated(self):
        return [seat["name"] if seat["id"] else "bot" for seat in self.room["seats"] if seat]

    @property
    def queue(self):
        return [each["name"] for each in self.room["queue"]]

    @property
    def host(self):
        return next(name for name, each in self.players.items() if each.id == self.room["host"])

    def id(self, name):
        return self.players[name].id

    def seat(self, name):
        return next(seat for seat in self.room["seats"] if seat and seat["id"] == self.id(name))

    def arrive(self, name):
        if name not in self.players:
            self.players[name] = MemoryPlayer(self.server, name)
        self.sockets[name] = self.players[name].join(self.code)
        return self.sockets[name]

    def go_offline(self, names):
        for name in names.split():
            self.sockets.pop(name).close()

    def restart(self):
        self.server.restart()
        for name in list(self.sockets):
            self.arrive(name)

    def read(self):
        for socket in self.sockets.values():
            socket.do("read")

    def step(self):
        """One move, by a person who is there, or else a second for the bots and clocks."""
        state = self.anyone.state
        for socket in self.sockets.values():
            socket.until(lambda s=socket: s.state and s.state["seq"] >= state["seq"])
            if socket.seat in state["view"]["waiting_on"]:
                return socket.do("move", **socket.next_move())
        return self.server.wait(1)

    def play_round(self):
        """Returns the view that ended it."""
        finished = len(self.anyone.view["scores"])
        for _ in range(10_000):
            self.step()
            if len(self.anyone.view["scores"]) > finished:
                return self.anyone.view
        raise AssertionError("The round does not end.")
