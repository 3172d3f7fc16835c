"""Time in which the site was off makes nobody idle or absent."""

from datetime import UTC, datetime, timedelta

import pytest

from app.admin.sweep import sweep_unplayed
from app.identity.players import player_with_token
from tests.harness.client import Player
from tests.harness.memory import MemoryPlayer, MemoryServer
from tests.harness.party import Party
from tests.harness.waiting import until
from tests.rooms.evening import Evening

DAY = 24 * 3600


@pytest.fixture
def node():
    with MemoryServer() as server:
        server.run(server.services.downtime.note_running())
        yield server


def stay_on(node, days):
    for _ in range(2 * days):
        node.wait(DAY / 2)
        node.run(node.services.downtime.note_running())


def stay_off(node, days):
    node.restart()
    node.wait(days * DAY)
    node.run(node.services.downtime.note_running())


def test_only_time_with_the_site_on_is_counted(node):
    downtime, began = node.services.downtime, node.clock.now()
    for on, off in ((2, 30), (3, 5)):
        stay_on(node, on)
        stay_off(node, off)
    stay_on(node, 1)

    assert downtime.seconds_on(41 * DAY) == 6 * DAY
    assert downtime.seconds_on(3 * DAY) == DAY
    for days_on, day in ((0.5, 40.5), (2, 34), (5, 1), (7, -1)):
        assert downtime.ago(timedelta(days_on)) == began + timedelta(day)
    # A laptop wakes, and the next sweep is an hour away.
    node.wait(20 * DAY)
    assert downtime.seconds_on(61 * DAY) == 6 * DAY


def test_a_clock_that_was_far_ahead_leaves_no_downtime(node):
    node.query("INSERT INTO downtimes VALUES ('2001-01-01 00:00:00', '2999-01-01 00:00:00')")
    stay_on(node, 1)
    assert node.services.downtime.seconds_on(DAY) == DAY


def test_nobody_lapses_from_a_slow_game_while_the_site_is_off(node):
    evening = Evening(node, "Ada Bisi", start=False, turn_seconds=DAY)
    evening.go_offline("Ada Bisi")
    stay_on(node, 8)
    stay_off(node, 30)
    stay_on(node, 1)
    evening.arrive("Chala")
    assert (evening.host, evening.seat("Bisi")["lapsed"]) == ("Ada", False)

    evening.go_offline("Chala")
    stay_on(node, 2)
    evening.arrive("Chala")
    assert evening.seat("Bisi")["lapsed"]


def test_someone_who_only_visits_is_not_swept(node):
    visitor, idler = MemoryPlayer(node, "Visitor"), MemoryPlayer(node, "Idler")
    node.wait(60 * DAY)
    node.run(player_with_token(node.database, visitor.token))
    node.wait(60 * DAY)
    node.run(sweep_unplayed(node.database, node.clock.now() - timedelta(days=90)))
    assert node.run(player_with_token(node.database, visitor.token))
    assert not node.run(player_with_token(node.database, idler.token))


def test_an_old_backup_loses_nothing_at_the_start(start_server, database_url):
    server = start_server(database_url)
    party, idler = Party(server), Player(server, "Idler")
    slow, visitor = Party(server, start=False, turn_seconds=DAY), Player(server, "Visitor")
    party.close()
    slow.close()
    until(lambda: not server.query("SELECT 1 FROM room_members WHERE connected"))
    server.stop()

    def ago(days):
        return f"'{datetime.now(UTC) - timedelta(days=days):%Y-%m-%d %H:%M:%S.%f}'"

    for table, column in (
        *(("site", "running_at"), ("rooms", "active_at"), ("room_members", "seen_at")),
        *(("players", "created_at"), ("tokens", "created_at")),
    ):
        server.query(f"UPDATE {table} SET {column} = {ago(100)}")
    for table, column in (("players", "id"), ("tokens", "player_id")):
        server.query(f"UPDATE {table} SET created_at = {ago(191)} WHERE {column} = '{idler.id}'")
    server.start()

    until(lambda: server.query("SELECT id FROM players WHERE name IS NULL") == [(idler.id,)])
    assert server.query("SELECT status FROM matches") == [("playing",)]
    assert visitor.get(f"/api/rooms/{slow.code}")["lapsed_seats"] == 0
    assert server.query("SELECT id FROM players WHERE visited_at IS NOT NULL") == [(visitor.id,)]
