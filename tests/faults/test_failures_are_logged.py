"""Whatever shuts players out leaves its reason in the log."""

import json

from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.transports import over
from tests.harness.waiting import until


def complaints(server):
    entries = (json.loads(line) for line in server.log.splitlines() if line.startswith("{"))
    new_site, *rest = (entry for entry in entries if entry["level"] in ("warning", "error"))
    assert "a new and empty site" in new_site["message"]
    return rest


def test_a_socket_a_route_and_a_page_say_why_the_database_failed_them(start_server):
    server = start_server(**over("asgi", sweep_interval=3600))
    player = Player(server)
    code = player.make_room()

    def break_column(column):
        server.query(f"ALTER TABLE rooms RENAME COLUMN {column} TO broken")
        return lambda: server.query(f"ALTER TABLE rooms RENAME COLUMN broken TO {column}")

    mend = break_column("code")
    assert [player.connect(code).close_code() for _ in range(3)] == [1013] * 3
    mend()
    mend = break_column("lobby")
    assert player.request("GET", f"/api/rooms/{code}").status_code == 503
    mend()
    break_column("epoch")
    assert server.http.get(f"/rules/conquer?room={code}").status_code == 200

    assert [entry["message"] for entry in complaints(server)] == [
        f"The database failed a request: no such column: rooms.{column}"
        for column in ("code", "lobby", "epoch")
    ]
    assert code not in server.log


def test_a_node_is_unready_while_its_poll_fails_and_recovers(start_server):
    server = start_server(timings={"poll_interval": 0.02})
    party = Party(server)

    server.query("ALTER TABLE players RENAME COLUMN changed_at TO broken")
    until(lambda: server.http.get("/readyz").status_code == 503)
    assert server.log.count("The periodic task poll failed: no such column") == 1

    server.query("ALTER TABLE players RENAME COLUMN broken TO changed_at")
    until(lambda: server.http.get("/readyz").status_code == 200)
    party.step()


def test_a_damaged_journal_logs_why_its_room_does_not_open(start_server):
    server = start_server(**over("asgi"))
    party = Party(server, turn_seconds=None)
    party.step()
    party.step()
    server.stop()
    server.query("""UPDATE journal SET move = '{"type": "trail", "card": "XX"}'""")
    server.start()

    assert party.players[0].connect(party.code).close_code() in (1011, 1013)

    entry = until(lambda: complaints(server))[0]
    assert entry["room"] == server.query("SELECT id FROM rooms")[0][0]
    assert "IllegalMove" in entry.get("exception", "") or "journal" in entry["message"]
    assert party.code not in server.log
    server.kill()
    server.forget_log()
