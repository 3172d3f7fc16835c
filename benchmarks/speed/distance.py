"""What a database that is far away costs, through a relay on loopback that delays its answers."""

import time
from collections.abc import Callable, Iterator

from tests.harness.party import Party
from tests.harness.postgres import Cluster
from tests.harness.relay import Relay
from tests.harness.server import Server
from tests.harness.waiting import until

ROUND_TRIP = 0.1
_RUNS = 5


def time_far_away(cluster: Cluster) -> Iterator[tuple[str, list[float]]]:
    """The seconds that each run of each step took."""
    with (
        Relay(cluster.new_database()) as relay,
        Server(relay.url, timings={"empty_room": 0}) as server,
    ):
        parties = [Party(server, people=4, start=False) for _ in range(_RUNS)]
        for party in parties:
            for guest in party.sockets[1:]:
                guest.do("ready")
        relay.delay = ROUND_TRIP
        yield "starting a match", [_seconds(party.host.do, "start") for party in parties]
        yield "a move", [_time_a_move(party) for party in parties]
        for party in parties:
            party.close()
        until(lambda: server.metrics["kaadi_rooms"] == 0, "the rooms to sleep")
        yield "waking a room", [_time_waking(party) for party in parties]


def _time_a_move(party: Party) -> float:
    party.catch_up()
    mover = party.on_turn()
    move = mover.next_move()
    return _seconds(lambda: mover.do("move", **move))


def _time_waking(party: Party) -> float:
    # Long enough for connections to count as idle, as they would before a real waking.
    time.sleep(2.5)
    return _seconds(party.players[0].join, party.code)


def _seconds(step: Callable[..., object], *arguments: object) -> float:
    began = time.monotonic()
    step(*arguments)
    return time.monotonic() - began
