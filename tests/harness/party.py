"""Several players in one room."""

from tests.harness.client import Player

NAMES = ("Ada", "Bisi", "Chala", "Dayo", "Eden")


class Party:
    """Seats `people` and then `bots` (a list of levels). The first socket is the host's."""

    new_player = Player

    def __init__(self, server, game="elewenjewe", people=2, bots=(), start=True, **settings):
        self.server = server
        self.players = [self.new_player(server, name) for name in NAMES[:people]]
        self.code = self.players[0].make_room(game, **settings)
        self.sockets = [player.join(self.code) for player in self.players]
        for guest in self.sockets[1:]:
            guest.do("sit")
        for level in bots:
            self.host.do("add_bot", level=level)
        if start:
            self.start()
        else:
            self.catch_up()

    @property
    def host(self):
        return self.sockets[0]

    @property
    def match_id(self):
        return self.host.room["match_id"]

    def start(self):
        for guest in self.sockets[1:]:
            guest.do("ready")
        self.host.do("start")
        self.catch_up()

    def catch_up(self):
        for socket in self.sockets:
            socket.catch_up()

    def reconnect(self, server=None):
        self.close()
        self.sockets = [player.join(self.code, server) for player in self.players]

    def close(self):
        for socket in self.sockets:
            socket.close()

    def on_turn(self):
        """The socket of a person who is waited on, once there is one. None if the match is over."""
        host = self.host
        seats = {socket.seat: socket for socket in self.sockets}
        host.until(lambda: host.view["phase"] == "over" or seats.keys() & host.view["waiting_on"])
        for socket in self.sockets:
            socket.until(lambda socket=socket: socket.state["seq"] >= host.state["seq"])
        return next((seats[seat] for seat in host.view["waiting_on"] if seat in seats), None)

    def step(self, level="easy"):
        """Makes one person's move. Returns False once the match is over."""
        mover = self.on_turn()
        if mover is None:
            return False
        if mover.seat in mover.view["waiting_on"]:
            answer = mover.send("move", **mover.next_move(level))
            # A bot may have settled a vote first.
            assert answer.get("code") in (None, "stale", "not_your_turn"), answer
        self.host.until(lambda: self.host.state["seq"] >= mover.state["seq"])
        return True

    def play_until(self, condition, level="easy"):
        """`condition` is given the host's view."""
        while not condition(self.host.view):
            assert self.step(level) or condition(self.host.view), "The match ended first."

    def finish(self, level="easy"):
        while self.step(level):
            pass
        return self.host.view
