"""Several real nodes on one Postgres, behind real Caddy, under play."""

import asyncio
import socket
import time
from contextlib import ExitStack

import asyncpg
import pytest

from tests.harness.command import serve
from tests.harness.crowd import Crowd
from tests.harness.needs import missing
from tests.harness.party import Party
from tests.harness.server import Server
from tests.harness.sql import query, run
from tests.harness.waiting import free_port, until

ROOMS = 8


@pytest.fixture
def start_nodes(postgres_url):
    """Starts nodes together, each on a loopback address of its own."""
    port, hosts = free_port(), (f"127.0.0.{number}" for number in (2, 3, 4))
    try:
        socket.create_server(("127.0.0.4", port)).close()
    except OSError:
        missing("Loopback beyond 127.0.0.1", "Add 127.0.0.2 to 127.0.0.4 as aliases of lo0.")
    with ExitStack() as stack:

        def start(count, **options):
            nodes = [
                Server(postgres_url, host=next(hosts), port=port, **options) for _ in range(count)
            ]
            for node in nodes:
                stack.push(node.start(wait=False))
            for node in nodes:
                node.wait_until_up()
            return nodes

        yield start


def sockets_on(node):
    return node.metrics["kaadi_sockets"]


def test_a_killed_nodes_rooms_resume_on_the_others(start_nodes, start_caddy):
    nodes = start_nodes(3)
    caddy = start_caddy(*nodes)
    with Crowd(caddy, ROOMS) as crowd:
        crowd.wait_for_a_move_in_every_room()
        # Each room is on one node, and on no other.
        until(lambda: sum(node.metrics["kaadi_rooms"] for node in nodes) == ROOMS)
        busiest = max(nodes, key=sockets_on)
        lost = sockets_on(busiest) / 2

        # It stays in the DNS, so Caddy has to find out for itself.
        busiest.kill()
        killed_at = time.monotonic()
        # Twice, since the first may be an ack that was already on its way.
        crowd.wait_for_a_move_in_every_room()
        crowd.wait_for_a_move_in_every_room()
        seconds = time.monotonic() - killed_at
        crowd.finish()

    print(f"{lost:.0f} rooms resumed in {seconds:.2f} s; {crowd.audit()} acknowledged moves")
    assert seconds < 10


def test_every_match_finishes_through_a_new_node_and_a_rolling_restart(start_nodes, start_caddy):
    nodes = start_nodes(1)
    caddy = start_caddy(*nodes)
    with Crowd(caddy, ROOMS, pause=0.1) as crowd:
        crowd.wait_for_a_move_in_every_room()
        nodes += start_nodes(1)
        caddy.hosts.append(nodes[-1].host)
        for node in nodes:
            assert node.stop() == 0
            crowd.wait_for_a_move_in_every_room()
            node.start()
            crowd.wait_for_a_move_in_every_room()
        crowd.finish()
    crowd.audit()


def test_a_frozen_nodes_rooms_move_and_stay_true_when_it_wakes(start_nodes, start_caddy):
    frozen, other = start_nodes(2)
    caddy = start_caddy(frozen)
    with Crowd(caddy, ROOMS, pause=0.05) as crowd:
        crowd.wait_for_a_move_in_every_room()
        frozen.freeze()
        caddy.hosts.append(other.host)
        until(lambda: sockets_on(other) == 2 * ROOMS, "the rooms to move")
        crowd.wait_for_a_move_in_every_room()

        frozen.wake()
        frozen.wait_until_up()
        crowd.wait_for_a_move_in_every_room()
        crowd.finish()
    crowd.audit()


def test_a_woken_node_stores_nothing_and_shows_nothing_old(start_nodes):
    # With no poll, only the check inside a write stands in its way.
    frozen, other = start_nodes(2, timings={"poll_interval": 3600})
    moving, locking, joining = (Party(frozen, turn_seconds=None) for _ in range(3))
    mover, locker = moving.on_turn(), locking.host
    frozen.freeze()
    for party in (moving, locking, joining):
        party.sockets = [player.join(party.code, other) for player in party.players]
    joining.step()
    tables = ("SELECT * FROM journal", "SELECT lobby FROM rooms ORDER BY id")
    stored = [*map(other.query, tables)]

    mover.post("move", **mover.next_move())
    locker.post("lock", locked=True)
    frozen.wake()

    for late in (mover, locker):
        late.received.clear()
        assert late.close_code() == 4001
        assert [message.get("code") for message in late.received] == ["unavailable"]
    assert [*map(other.query, tables)] == stored
    returning = joining.players[0].join(joining.code, frozen)
    assert (returning.state["seq"], returning.view) == (
        joining.host.state["seq"],
        joining.host.view,
    )


def test_a_room_split_between_two_nodes_keeps_one_journal(start_nodes):
    first, second = start_nodes(2, timings={"poll_interval": 0.05})
    with Crowd(first, 2, urls=[first.url, second.url]) as crowd:
        for _ in range(8):
            crowd.wait_for_a_move_in_every_room()
        assert min(epoch for (epoch,) in first.query("SELECT epoch FROM rooms")) > 4
        for regular in crowd.regulars:
            regular.url = first.url
        crowd.finish()
    crowd.audit()


def test_nodes_that_start_together_migrate_once(start_nodes, postgres_url):
    waiting = (
        "SELECT count(*) FROM pg_stat_activity "
        "WHERE datname = current_database() AND wait_event_type = 'Lock'"
    )

    async def hold_them_at_the_start():
        # Nobody can make a table of this name until the transaction ends.
        connection = await asyncpg.connect(postgres_url)
        await connection.execute("BEGIN; CREATE TABLE alembic_version ()")
        starting = asyncio.create_task(asyncio.to_thread(start_nodes, 3, command=serve()))
        try:
            await asyncio.to_thread(until, lambda: query(postgres_url, waiting) == [(3,)])
        finally:
            await connection.close()
            nodes = await starting
        return nodes

    nodes = run(hold_them_at_the_start())
    assert sum(node.log.count("Migrated the database.") for node in nodes) == 1
    assert all(node.http.get("/readyz").is_success for node in nodes)
