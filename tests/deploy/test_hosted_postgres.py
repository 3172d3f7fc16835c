"""What hosted databases do: drop idle connections, pool sessions, and sleep."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from app.platform.database import Database
from app.platform.database.migrate import migrate
from app.platform.errors import CannotStart
from app.platform.journal.epochs import RoomLost, claim_room
from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.pgbouncer import PgBouncer
from tests.harness.relay import Relay
from tests.harness.sql import query, run
from tests.platform.test_writer import claimed_rooms, journal, moves, outcomes


@pytest.fixture
def pooled_url(postgres_url):
    with PgBouncer(postgres_url) as pooler:
        yield pooler.url


def busy_site(server):
    """A room's code, after enough at once to have opened every connection."""
    with ThreadPoolExecutor(6) as threads:
        codes = list(threads.map(lambda _: Player(server).make_room(), range(6)))
        list(threads.map(lambda code: server.http.get(f"/api/rooms/{code}/standings"), codes * 3))
    return codes[0]


def serves_newcomers(server, code):
    assert [server.http.get(f"/r/{code}").status_code for _ in range(5)] == [200] * 5
    assert Party(server).step()


def test_connections_that_the_database_closed_fail_no_request(start_server, postgres_url):
    server = start_server(postgres_url)
    code = busy_site(server)
    assert Party(server).step()

    ended = server.query(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )

    assert len(ended) >= 3
    serves_newcomers(server, code)


def test_connections_that_were_dropped_in_silence_fail_no_request(start_server, postgres_url):
    with Relay(postgres_url) as relay:
        server = start_server(relay.url, timings={"poll_interval": 3600})
        code = busy_site(server)
        assert Party(server).step()
        relay.silence_open_connections()
        # Only an idle connection is ever forgotten.
        time.sleep(2.1)

        serves_newcomers(server, code)


def test_four_people_play_behind_a_pooler(start_server, pooled_url, postgres_url):
    server = start_server(pooled_url)
    busy_site(server)
    party = Party(server, people=4, rules={"rounds": 1})
    totals = party.finish()["totals"]

    assert party.players[3].get("/api/matches")["items"][0]["totals"] == totals
    assert query(postgres_url, "SELECT points FROM scores ORDER BY seat") == [*zip(totals)]
    assert "warning" not in server.log


def test_a_former_owner_writes_nothing_behind_a_pooler(pooled_url, postgres_url):
    async def scenario():
        async with claimed_rooms(pooled_url, 2) as (database, _):
            await claim_room(database, 1)
            return await outcomes(database, moves(1, 1), moves(2, 1))

    assert run(scenario()) == [RoomLost, None]
    assert journal(postgres_url) == [(2, 1)]


def test_a_frozen_node_lets_go_behind_a_pooler_and_leaves_no_setting_there(pooled_url):
    async def freeze_holding_the_room(database, has_locked):
        async with database.write_slowly() as connection:
            await connection.execute(text("SELECT 1 FROM rooms FOR UPDATE"))
            has_locked.set()
            await asyncio.Event().wait()

    async def scenario():
        async with claimed_rooms(pooled_url, 1) as (database, _):
            has_locked = asyncio.Event()
            frozen = asyncio.create_task(freeze_holding_the_room(database, has_locked))
            await has_locked.wait()
            claim = await claim_room(database, 1)
            frozen.cancel()
            await asyncio.gather(frozen, return_exceptions=True)
            async with database.read() as connection:
                show = text("SHOW idle_in_transaction_session_timeout")
                return claim.epoch, {await connection.scalar(show) for _ in range(8)}

    assert run(scenario()) == (2, {"0"})


def test_start_up_waits_for_a_database_that_takes_seven_seconds_to_wake(start_server, postgres_url):
    with Relay(postgres_url) as relay:
        relay.flowing.clear()
        threading.Timer(7, relay.flowing.set).start()
        assert Party(start_server(relay.url)).step()


@pytest.mark.parametrize("url", ["postgres_url", "pooled_url"])
def test_a_start_a_move_and_a_rounds_end_each_take_one_round_trip(start_server, request, url):
    with Relay(request.getfixturevalue(url)) as relay:
        party = Party(start_server(relay.url), start=False, rules={"rounds": 1})
        party.sockets[1].do("ready")
        relay.delay, relay.commits, relay.commit_packets = 0.01, 0, 0
        party.host.do("start")
        party.catch_up()
        party.finish()

        # The start, the cut and 48 cards.
        assert relay.commits == relay.commit_packets == 50


def test_a_commit_whose_answer_is_lost_behind_a_pooler_counts_once(start_server, pooled_url):
    with Relay(pooled_url) as relay:
        party = Party(start_server(relay.url), turn_seconds=None)
        mover = party.on_turn()
        move, relay.loses_next_commit_answer = mover.next_move(), True

        assert mover.refusal("move", **move) == "unavailable"
        mover.until(lambda: mover.state["seq"] == move["seq"] + 1)
        assert mover.refusal("move", **move) == "stale"


def test_a_read_only_postgres_is_refused_at_start(postgres_url):
    name = postgres_url.rpartition("/")[2]
    query(postgres_url, f"ALTER DATABASE {name} SET default_transaction_read_only = on")

    async def start():
        database = Database(postgres_url)
        try:
            await migrate(database)
        finally:
            await database.close()

    with pytest.raises(CannotStart, match="read-only"):
        run(start())
