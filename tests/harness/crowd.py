"""Many rooms that play on through anything, as good clients do, and an audit of what they saw."""

import asyncio
import itertools
import json
import threading
from collections import defaultdict
from concurrent.futures import Future
from contextlib import suppress
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from engine import Match
from engine.games import GAMES
from tests.harness.client import choose_move
from tests.harness.party import Party
from tests.harness.waiting import until


class Regular:
    """One seat. Reconnects, and resends a move unchanged until it knows the outcome."""

    def __init__(self, crowd, player, code, url):
        self.crowd, self.player, self.code, self.url = crowd, player, code, url
        self.room = self.state = self.unanswered = None
        # (seq, seat, view), the seq that each move answered, and the seq that each ack followed.
        self.seen, self.sent, self.acked = [], [], []
        self._ids = itertools.count()
        self._rng = Random(player.id)

    @property
    def is_between_matches(self):
        return self.state is not None and self.state["view"]["phase"] == "over"

    async def play(self):
        options = {"additional_headers": self.player.headers, "proxy": None, "close_timeout": 0}
        # The heartbeat is what notices a frozen node.
        options |= {"open_timeout": 5, "ping_interval": 1, "ping_timeout": 3}
        while True:
            address = f"{self.url.replace('http', 'ws', 1)}/ws/{self.code}"
            with suppress(OSError, WebSocketException):
                async with connect(address, **options) as socket:
                    if self.unanswered:
                        await socket.send(json.dumps(self.unanswered))
                    async for frame in socket:
                        await self._take(socket, json.loads(frame))
            await asyncio.sleep(self._rng.uniform(0.05, 0.3))

    async def _take(self, socket, message):
        if message["type"] == "room":
            self.room = message
        elif message["type"] == "state":
            assert not self.state or message["seq"] >= self.state["seq"], "seq fell"
            self.state = message
            self.seen.append((message["seq"], message["seat"], message["view"]))
        elif message.get("code") == "unavailable":
            await asyncio.sleep(0.1)
            await socket.send(json.dumps(self.unanswered))
        elif message["type"] in ("ack", "error"):
            if self.unanswered["type"] == "move":
                assert message.get("code") in (None, "stale", "not_your_turn"), message
                if message["type"] == "ack":
                    self.acked.append((self.state["seq"], self.state["seat"]))
            self.unanswered = None
        if not self.unanswered and (wish := self._wish()):
            self.unanswered = {"id": next(self._ids), **wish}
            await asyncio.sleep(self.crowd.pause)
            await socket.send(json.dumps(self.unanswered))

    def _wish(self):
        room, state = self.room, self.state
        if state is None:
            return None
        if room["match"]["status"] == "playing":
            if state["seat"] not in state["view"]["waiting_on"] or state["seq"] in self.sent[-1:]:
                return None
            self.sent.append(state["seq"])
            return {
                "type": "move",
                "seq": state["seq"],
                "move": choose_move(room, state, self._rng),
            }
        unready = [seat["id"] for seat in room["seats"] if seat and not seat["ready"]]
        if self.player.id in unready:
            return {"type": "ready"}
        wants_more = self.crowd.wants_rematches and not unready
        return {"type": "start"} if wants_more and room["host"] == self.player.id else None


class Crowd:
    """Rooms of each game in turn, each with two people, and every other pair with a bot too.

    The rooms are made on `server`. The two people then connect to `urls`, taken in turn.
    """

    def __init__(self, server, rooms, urls=None, pause=0.01):
        self.server = server
        self.pause = pause
        self.wants_rematches = True
        self.regulars = []
        addresses = itertools.cycle(urls or [server.url])
        for number, game in zip(range(rooms), itertools.cycle(GAMES)):
            bots = ["normal"] * (number // 2 % 2)
            party = Party(server, game, bots=bots, rules={"rounds": 2}, turn_seconds=None)
            party.close()
            self.regulars += [Regular(self, p, party.code, next(addresses)) for p in party.players]
        self._leaving = Future()
        self._failure = None
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()))

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._leaving.set_result(None)
        self._thread.join()

    def wait_for_a_move_in_every_room(self, seconds=30):
        before = [len(regular.acked) for regular in self.regulars]

        def codes_moved():
            pairs = zip(self.regulars, before, strict=True)
            return {regular.code for regular, count in pairs if len(regular.acked) > count}

        rooms = len(self.regulars) // 2
        self._until(lambda: len(codes_moved()) == rooms, "a move in every room", seconds)

    def finish(self, seconds=120):
        """Lets every match run to its end."""
        self.wants_rematches, self.pause = False, 0

        def is_done():
            return all(each.is_between_matches and not each.unanswered for each in self.regulars)

        self._until(is_done, "every match to finish", seconds)

    def audit(self):
        """Checks all that was sent and shown against the database. Returns the number of acks."""
        by_room = defaultdict(list)
        for regular in self.regulars:
            by_room[regular.code].append(regular)
        for code, regulars in by_room.items():
            movers, views = self._replay(code)
            for regular in regulars:
                for seq, seat, view in regular.seen:
                    assert views[seq][seat] == view, "A view was shown that is not stored."
                assert len(set(regular.acked)) == len(regular.acked)
                for seq, seat in regular.acked:
                    assert movers.get(seq) == seat, "An acknowledged move is lost."
                own = [seq for seq, seat in movers.items() if seat == regular.state["seat"]]
                answered = [max(sent for sent in regular.sent if sent < seq) for seq in own]
                assert len(set(answered)) == len(answered), "A move was played twice."
        return sum(len(regular.acked) for regular in self.regulars)

    def _replay(self, code):
        query = self.server.query
        [(room,)] = query(f"SELECT id FROM rooms WHERE code = '{code}'")
        journal = query(f"SELECT seq, seat, move FROM journal WHERE room_id = {room} ORDER BY seq")
        stored = query(
            "SELECT parts.id, game, rules, seed, status, first_seq, last_seq, "
            "(SELECT count(*) FROM seatings WHERE part_id = parts.id AND round = 0) "
            f"FROM matches JOIN parts ON match_id = matches.id WHERE parts.room_id = {room}"
        )
        views = {}
        for match_id, game, rules, seed, status, first, last, seats in stored:
            match = Match.start(game, seats, json.loads(rules), seed)
            views[first] = match.views(range(seats))
            for seq, seat, move in (row for row in journal if first < row[0] <= last):
                match.play(seat, json.loads(move))
                views[seq] = match.views(range(seats))
            assert (status, match.phase) == ("finished", "over")
            scores = query(
                f"SELECT points FROM scores WHERE match_id = '{match_id}' ORDER BY round, seat"
            )
            assert [score for (score,) in scores] == [*itertools.chain(*views[last][0]["scores"])]
        return {seq: seat for seq, seat, _ in journal}, views

    def _until(self, condition, what, seconds):
        until(lambda: self._failure or condition(), what, seconds)
        if self._failure:
            raise self._failure

    async def _run(self):
        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(regular.play()) for regular in self.regulars]
                await asyncio.shield(asyncio.wrap_future(self._leaving))
                for task in tasks:
                    task.cancel()
        except ExceptionGroup as failure:
            self._failure = failure
