"""The database goes away, loses an answer or runs out of space in the middle of a match."""

import resource
from pathlib import Path

from tests.harness.party import Party
from tests.harness.postgres import Cluster
from tests.harness.relay import Relay
from tests.harness.waiting import until


def begun(server):
    party = Party(server, rules={"rounds": 1}, turn_seconds=None)
    party.step()
    return party


def resend_until_settled(socket, move):
    def settled():
        answer = socket.send("move", **move)
        return answer.get("code") != "unavailable" and answer

    return until(settled, "the move to be settled")


def journal_length(database):
    return database.query("SELECT count(*) FROM journal")[0][0]


def check_outage(party, end_outage):
    server, mover = party.server, party.on_turn()
    move = mover.next_move()
    assert mover.refusal("move", **move) == "unavailable"
    assert mover.refusal("move", **move) == "unavailable"
    mover.do("ping")
    party.catch_up()
    assert {socket.state["seq"] for socket in party.sockets} == {move["seq"]}
    readiness = server.http.get("/readyz")
    assert (readiness.status_code, readiness.json()["code"]) == (503, "unavailable")
    assert server.http.get("/healthz").status_code == 200

    end_outage()

    # Unasked, and on the same socket.
    states = len(mover.of_type("state"))
    mover.until(lambda: len(mover.of_type("state")) > states)
    assert resend_until_settled(mover, move)["type"] == "ack"
    assert server.http.get("/readyz").status_code == 200
    assert len(party.finish()["scores"]) == 1
    assert journal_length(server) == 1 + 48


def test_postgres_stops_and_comes_back(start_server):
    with Cluster() as cluster:
        party = begun(start_server(cluster.new_database()))
        cluster.stop("immediate")
        assert party.players[0].connect(party.code).close_code() == 1013
        assert party.players[0].request("GET", "/api/players/me").status_code == 503
        invite = party.server.http.get(f"/r/{party.code}", headers={"Accept": "text/html"})
        assert invite.status_code == 503 and 'href="">Try again</a>' in invite.text
        check_outage(party, cluster.start)


def test_postgres_stops_answering(start_server, postgres_url):
    with Relay(postgres_url) as relay:
        # A claim that is answered too late moves the room. So by the retry an idle connection is
        # pinged first, and the outage ends well before that retry's own deadline.
        server = start_server(relay.url, timings={"database_deadline": 2.1, "first_retry": 3})
        server.database_url = postgres_url
        party = begun(server)
        relay.flowing.clear()
        check_outage(party, relay.flowing.set)


def test_the_disk_fills_under_sqlite(start_server, sqlite_url):
    party = begun(start_server())
    pid, unlimited = party.server.process.pid, resource.RLIM_INFINITY
    # As on a full disk, no file can grow. Unlike a small file system, this needs no root.
    size = Path(sqlite_url.removeprefix("sqlite:///") + "-wal").stat().st_size
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, unlimited))

    check_outage(party, lambda: resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited,) * 2))


def test_a_commit_whose_answer_is_lost_is_played_once(start_server, postgres_url):
    with Relay(postgres_url) as relay:
        server = start_server(relay.url)
        party = begun(server)
        mover = party.on_turn()
        move = mover.next_move()
        relay.loses_next_commit_answer = True

        assert mover.refusal("move", **move) == "unavailable"

        mover.until(lambda: mover.state["seq"] == move["seq"] + 1)
        assert resend_until_settled(mover, move)["code"] == "stale"
        assert journal_length(server) == 2
        assert len(party.finish()["scores"]) == 1


def test_a_room_that_fails_harms_no_other(start_server):
    server = start_server(timings={"empty_room": 0})
    spoiled, sound = begun(server), begun(server)
    spoiled.close()
    until(lambda: "kaadi_rooms 1.0" in server.http.get("/metrics").text, "the room to unload")
    server.query(
        'UPDATE journal SET move = \'{"type": "nonsense"}\' '
        f"WHERE room_id = (SELECT id FROM rooms WHERE code = '{spoiled.code}')"
    )

    assert spoiled.players[0].connect(spoiled.code).close_code() == 1011
    assert len(sound.finish()["scores"]) == 1
    assert "IllegalMove" in server.log
    server.stop()
    server.forget_log()
