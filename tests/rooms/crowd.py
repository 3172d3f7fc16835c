"""People who do anything at all in one room, and a spectator who notes what each round scored."""

from collections import Counter

from websockets.exceptions import ConnectionClosed

from app.identity import accounts
from tests.harness.ledger import merge
from tests.harness.memory import MemoryPlayer
from tests.rooms.slow import DAY


class Crowd:
    def __init__(self, server, random):
        self.server, self.random = server, random
        # Each identity's present id, which a merge changes.
        self.heirs, self.living, self.sockets = {}, {}, {}
        # Whether the room has yet to hear of a merge or a deletion.
        self.has_news = False
        self._holders, self._rounds, self._seen, self._practice = {}, {}, None, set()
        maker = self._new_player()
        game = random.choice(["elewenjewe", "elewenjewe", "conquer"])
        clock = random.choice([None, 30, DAY])
        self.code, self.is_slow = maker.make_room(game, {"rounds": 3}, clock), clock == DAY
        self.watcher = MemoryPlayer(server, "Watcher")
        self._watching = self.watcher.join(self.code)
        self.connect(maker.id)
        self.send(maker.id, "set_table", open_table=random.random() < 0.7)
        for _ in range(random.randint(2, 6)):
            self.send(self.connect(self._new_player().id), "queue")

    @property
    def room(self):
        self._watching.catch_up()
        return self._watching.room

    @property
    def is_playing(self):
        return (self.room["match"] or {}).get("status") == "playing"

    def connect(self, player_id):
        self.disconnect(player_id)
        self.sockets[player_id] = self.living[player_id].connect(self.code)
        return player_id

    def disconnect(self, player_id):
        if player_id in self.sockets:
            self.sockets.pop(player_id).close()

    def send(self, player_id, kind, /, **fields):
        """Whether it was accepted. It may be refused, but never fail."""
        try:
            answer = self.sockets[player_id].send(kind, **fields)
        except (KeyError, ConnectionClosed):
            self.disconnect(player_id)
            return False
        assert answer.get("code") not in ("internal_error", "unavailable", "bad_message")
        return answer["type"] == "ack"

    def poll(self):
        self.server.poll()
        # What a node's own task does once it is woken.
        self.server.services.summaries.wake()
        self.server.run(self.server.services.summaries.finish())
        self.has_news = False

    def do_anything(self):
        random, room = self.random, self.room
        anyone, other = random.choices(list(self.living), k=2)
        host, seat, yes = room["host"], random.randrange(len(room["seats"])), random.random() < 0.7
        tell = lambda *to, **fields: lambda: self.send(*to, **fields)  # noqa: E731
        rules = {"rounds": random.randint(1, 4)}
        weights = {
            lambda: self.connect(anyone): 8,
            lambda: self.disconnect(anyone): 3,
            lambda: self.connect(self._new_player().id): 1,
            lambda: self.server.wait(random.choice([1, 31, 61, 121, *[DAY] * self.is_slow])): 4,
            lambda: self._play(random.choice([1, 10, 120])): 6,
            lambda: self._change_identity(anyone, other): 2,
            lambda: self._pass_on(host, anyone, other): 2,
            self._start: 5,
            self._restart: 2,
            self.poll: 3,
            tell(anyone, "seat_name", key=str(random.random()), name=random.choice("FG")): 3,
            tell(anyone, "lift", seat=seat): 1,
            tell(anyone, "leave", player_id=(room["seats"][seat] or {}).get("id")): 1,
            tell(anyone, "sit"): 5,
            tell(anyone, "sit", seat=seat): 1,
            tell(anyone, "queue", waiting=yes): 6,
            tell(anyone, "leave", after_round=yes): 5,
            tell(anyone, random.choice(["read", "back", "pause", "resume"])): 3,
            tell(anyone, "take_back", seq=(self._watching.state or {}).get("seq", 0)): 2,
            tell(anyone, "nudge", seat=seat): 1,
            tell(room["owner"], "make_owner", player_id=other): 1,
            tell(host, "make_host", player_id=other): 2,
            tell(host, "add_bot", level="easy", seat=seat): 2,
            tell(host, "remove_bot", seat=seat): 1,
            tell(host, "hand_over", seat=seat, player_id=other): 3,
            tell(host, "remove", player_id=other, for_good=not yes): 1,
            tell(host, "lock", locked=not yes): 1,
            tell(host, "newcomers_knock", on=not yes): 1,
            tell(host, "answer_knock", player_id=other, admit=yes): 2,
            tell(host, "set_table", lowest_gives_way=yes): 1,
            tell(host, "configure", rules=rules): 1,
            tell(host, random.choice(["shuffle_seats", "end_match"])): 1,
        }
        random.choices(list(weights), list(weights.values()))[0]()

    def get_a_round_played(self):
        """One person who can get in does it alone, with the commands that the page offers."""
        for player_id in list(self.sockets):
            self.disconnect(player_id)
        self.server.wait(10 * DAY + 1 if self.is_slow else 3601)
        people = self.random.sample(list(self.living), len(self.living))
        me = next((each for each in people if self.send(self.connect(each), "back")), None)
        assert me or self.room["owner"] is None, "The owner is shut out."
        me = me or self.watcher.id
        self.sockets.setdefault(me, self.watcher.connect(self.code))
        if self.is_playing:
            assert self.send(me, "end_match")
        if not self.send(me, "sit"):
            assert self.send(me, "queue")
        self.server.wait(61)
        assert self.room["hosts"][0] == me
        if not self.is_playing:
            self._seat_a_bot(me)
            assert self.is_playing or self.send(me, "start", without_offline=True)
        played = len(self._note_rounds())
        self._play(5000, until=lambda: len(self._note_rounds()) > played)
        assert len(self._note_rounds()) > played

    def points_seen(self):
        """By person, with the bots' own under None."""
        points = Counter()
        for (part, _), scores in self._note_rounds().items():
            for player_id, score in () if self._match_of(part) in self._practice else scores:
                points[self.heirs.get(player_id, player_id)] += score
        return {player_id: total for player_id, total in points.items() if total}

    def _match_of(self, part):
        return self.server.query(f"SELECT match_id FROM parts WHERE id = '{part}'")[0]

    def _seat_a_bot(self, host):
        seats = self.room["seats"]
        if not any(seat and seat["bot"] for seat in seats):
            for seat in filter(None, seats):
                self.send(host, "remove", player_id=seat["id"], for_good=False)
            assert self.send(host, "add_bot", level="easy")

    def _new_player(self):
        player = MemoryPlayer(self.server, self.random.choice(["Ada", "Bisi", "Chala", "Dayo"]))
        self.living[player.id], self.heirs[player.id] = player, player.id
        return player

    def _change_identity(self, player_id, other):
        server, kind = self.server, self.random.choice(["merge", "merge", "rename", "delete"])
        if kind == "rename" or player_id == other:
            server.run(accounts.rename(server.database, player_id, "Eden"))
            return
        if kind == "merge":
            merge(server, player_id, other)
            self.heirs = {k: other if v == player_id else v for k, v in self.heirs.items()}
        else:
            server.run(accounts.delete_player(server.database, player_id))
        del self.living[player_id]
        self.has_news = True
        # Until the room hears of it, their socket can still act.
        self.send(player_id, self.random.choice(["sit", "queue", "leave"]))
        self.disconnect(player_id)
        self._new_player()

    def _pass_on(self, host, former, heir):
        self.poll()
        rounds = self._note_rounds()
        if self.send(
            host, "pass_on", key=str(self.random.random()), former_id=former, player_id=heir
        ):

            def passed(player_id):
                return heir if self.heirs.get(player_id) == former else player_id

            for scores in rounds.values():
                scores[:] = [(passed(player_id), score) for player_id, score in scores]
            for holders in self._holders.values():
                holders[:] = map(passed, holders)

    def _start(self):
        for player_id in list(self.sockets):
            self.send(player_id, "ready")
        flags = {flag: self.random.random() < 0.6 for flag in ("without_offline", "with_waiting")}
        self.send(self.room["host"], "start", **flags)

    def _restart(self):
        self._note_rounds()
        self.server.restart()
        self.has_news, self._seen = False, None
        self._watching = self.watcher.connect(self.code)
        for player_id in list(self.sockets):
            self.connect(player_id)

    def _play(self, moves, until=lambda: False):
        self.send(self.room["paused_by"], "resume")
        for _ in range(moves):
            if not self.is_playing or until():
                return
            seats, waiting = self._watching.room["seats"], self._watching.view["waiting_on"]
            phones = ((seats[n].get("phone", seats[n])["id"], n) for n in waiting)
            mover, seat = next((each for each in phones if each[0] in self.sockets), (None, None))
            if self.send(mover, "read") and self.send(mover, "lift", seat=seat):
                self.send(mover, "move", **self.sockets[mover].next_move())
            else:
                self.server.wait(2)

    def _note_rounds(self):
        """A round counts for the last person who had held each seat, as the messages show it."""
        self._watching.catch_up()
        received, self._watching.received = self._watching.received, []
        for message in received:
            if message["type"] == "room" and message["match"]:
                self._seen, players = message["match_id"], message["match"]["players"]
                holders = self._holders.setdefault(self._seen, [None] * len(players))
                holders[:] = [now["id"] or was for now, was in zip(players, holders, strict=True)]
            elif message.get("code") == "took_back":
                self._practice.add(self._match_of(self._seen))
            elif message["type"] == "state":
                for round, scores in enumerate(message["view"]["scores"]):
                    scored = list(zip(self._holders[self._seen], scores, strict=True))
                    self._rounds.setdefault((self._seen, round), scored)
        return self._rounds
