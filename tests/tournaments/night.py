"""A room full of people who hold a tournament, through the API and real sockets."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import partial
from itertools import count

from tests.harness.client import Player
from tests.harness.party import Party


class Night:
    """The first person is the organiser, and does not enter."""

    def __init__(self, server, entrants, wanted=None, **room):
        self.server, self.people, self._numbers = server, {}, count(1)
        self.organiser = Player(server, "Organiser")
        self.code = self.organiser.make_room(**{"rules": {"rounds": 1}} | room)
        self.begin(**wanted or {"format": "league"})
        for _ in range(entrants):
            self.do("PUT", "/entry", by=self.arrive())

    def begin(self, **wanted):
        made = self.organiser.request("POST", f"/api/rooms/{self.code}/tournaments", json=wanted)
        assert made.status_code == 201, made.text
        self.path = f"/api/tournaments/{made.json()['id']}"

    def arrive(self, name=None):
        player = Player(self.server, name or f"Player {next(self._numbers)}")
        player.join(self.code).close()
        self.people[player.id] = player
        return player

    def send(self, method, path="", by=None, via=None, **body):
        headers = (by or self.organiser).headers
        http = (via or self.server).http
        return http.request(method, self.path + path, headers=headers, json=body or None)

    def do(self, *request, **options):
        answer = self.send(*request, **options)
        assert answer.is_success, answer.text

    def refusal(self, *request, **options):
        return self.send(*request, **options).json()["code"]

    @property
    def board(self):
        return self.organiser.get(self.path)

    @property
    def tables(self):
        return self.board["stages"][-1]["tables"]

    def seat(self, stage):
        self.do("PUT", f"/stages/{stage}")
        return self.tables

    def sit(self, table, node=None, without=()):
        """A party of the table's players, once its match has started."""
        players = [self.people[each] for each in table["players"] if each not in without]
        return party_of([player.connect(table["code"], node) for player in players])

    def scores(self):
        """By table and then by player, summed here from the rounds."""
        points = defaultdict(Counter)
        for code, player, scored in self.server.query("""
            SELECT code, participant, points FROM scores JOIN rounds USING (match_id, round)
            JOIN parts ON parts.id = part_id JOIN rooms ON rooms.id = parts.room_id"""):
            points[code][player] += scored
        return points

    def shares(self):
        """Each player's share and points, worked out afresh."""
        points, earned = self.scores(), defaultdict(lambda: (0, 0))
        for table in (each for stage in self.board["stages"] for each in stage["tables"]):
            for player, mine in (scored := points[table["code"]]).items():
                below = sum(each < mine for each in scored.values())
                level = sum(each == mine for each in scored.values()) - 1
                share = (below + Fraction(level, 2)) / (len(scored) - 1)
                earned[player] = earned[player][0] + share, earned[player][1] + mine
        return dict(earned)

    def tally(self, period="all"):
        [game] = self.organiser.get(f"/api/rooms/{self.code}/tally", period=period)["items"]
        return {line["id"]: line["points"] for line in game["players"]}


def party_of(sockets):
    party = Party.__new__(Party)
    party.code, party.sockets = sockets[0].code, sockets
    party.players = [socket.player for socket in sockets]
    for socket in sockets:
        socket.until(lambda socket=socket: socket.state)
    return party


def _is_past(socket, match_id):
    return socket.room["match_id"] != match_id and socket.view["phase"] != "over"


def play_out(party):
    """To the end of the match, with any further rounds."""
    while party.finish() and party.host.room["next_match"]:
        last = party.match_id
        for socket in party.sockets:
            socket.do("read")
        for each in party.sockets:
            each.until(partial(_is_past, each, last))
    party.close()
