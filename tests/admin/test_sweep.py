"""What has no finished round goes after 90 idle days, and nothing else does."""

import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path

from app import schema
from app.admin import sweep
from app.ledger import summaries
from app.platform.database import Database
from tests.harness.sql import run
from tests.harness.waiting import until
from tests.ledger.matches import abandon, gather, ids, let_win, people
from tests.ledger.oracle import check_player

LONG_AGO = "'2020-01-01 00:00:00.000000'"


def age_everything(server):
    for table, column in (
        ("rooms", "active_at"),
        ("players", "created_at"),
        ("tokens", "created_at"),
    ):
        server.query(f"UPDATE {table} SET {column} = {LONG_AGO}")
    server.query(f"UPDATE matches SET ended_at = {LONG_AGO} WHERE status = 'abandoned'")
    server.query(f"UPDATE room_members SET seen_at = {LONG_AGO}")


def run_sweep(url, nodes=1):
    async def on_each_node():
        databases = [Database(url) for _ in range(nodes)]
        idle_since = datetime.now(UTC) - timedelta(days=90)
        try:
            return await asyncio.gather(*(sweep.sweep_unplayed(d, idle_since) for d in databases))
        finally:
            for database in databases:
                await database.close()

    return tuple(map(sum, zip(*run(on_each_node()), strict=True)))


def everything(server):
    return repr([server.query(f"SELECT * FROM {table}") for table in schema.metadata.tables])


def test_only_what_has_no_score_is_swept(start_server, database_url, monkeypatch):
    server = start_server(database_url)
    ada, bisi, chala, dayo, eden, femi = people(
        server, *["Ada", "Bisi", "Chala", "Dayo", "Eden", "Femi"]
    )
    scored = gather([ada, bisi])
    let_win(scored, 0)
    scored.catch_up()
    kept = [scored.match_id]
    scored.start()
    scored.step()
    dropped = abandon(scored)
    scored.start()
    kept.insert(0, abandon(scored))
    unscored = gather([ada, chala], bots=["easy"])
    unscored.step()
    unscored.sockets[1].do("leave")
    adjusted = dayo.join(dayo.make_room())
    adjusted.do("adjust", key="k", player_id=dayo.id, points=5, note="From the notebook")
    watched, recent = eden.make_room(), eden.make_room()
    femi.request("POST", "/api/players/me/recovery")
    server.stop()
    age_everything(server)
    (watched_id,), (gone_id,) = (
        server.query(f"SELECT id FROM rooms WHERE code = '{code}'")[0]
        for code in (watched, unscored.code)
    )
    today = f"'{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f}'"
    server.query(f"UPDATE rooms SET active_at = {today} WHERE code = '{recent}'")
    server.query(f"UPDATE room_members SET seen_at = {today} WHERE room_id = {watched_id}")

    nodes = 2 if database_url.startswith("postgres") else 1
    first = run_sweep(database_url, nodes)
    monkeypatch.setattr(sweep, "_SIGNED_OUT_FOR", timedelta(0))
    second = run_sweep(database_url)

    assert tuple(map(sum, zip(first, second, strict=True))) == (1, 1, 2)
    left = everything(server)
    for name in (dropped, unscored.match_id, unscored.code, chala.id, femi.id):
        assert name not in left
    assert not server.query(f"SELECT 1 FROM journal WHERE room_id = {gone_id}")
    assert not server.query(
        "SELECT 1 FROM journal WHERE NOT EXISTS (SELECT 1 FROM matches JOIN parts"
        " ON match_id = matches.id"
        " WHERE matches.room_id = journal.room_id AND seq BETWEEN first_seq AND last_seq)"
    )
    server.start()
    assert ids(ada) == kept
    assert check_player(ada)[0]["matches"] == 1
    assert ada.get(f"/api/matches/{kept[1]}/export")["rounds"]
    assert chala.request("GET", "/api/players/me").status_code == 401
    for player, code in ((dayo, adjusted.code), (eden, watched), (eden, recent)):
        assert player.get(f"/api/rooms/{code}")["host_name"] == player.name
    scored.reconnect()
    scored.start()
    assert scored.step()


def test_the_server_sweeps_by_its_setting(start_server):
    server = start_server(env={"KAADI_SWEEP_DAYS": "30"}, timings={"sweep_interval": 0.1})
    old, young = people(server, "Old", "Young")
    for player, days in ((young, 29), (old, 31)):
        then = f"'{datetime.now(UTC) - timedelta(days=days):%Y-%m-%d %H:%M:%S.%f}'"
        server.query(f"UPDATE players SET created_at = {then} WHERE id = '{player.id}'")
        server.query(f"UPDATE tokens SET created_at = {then} WHERE player_id = '{player.id}'")

    # Not by a request of theirs, which would be a visit.
    until(lambda: server.query("SELECT 1 FROM players WHERE name IS NULL"), "the sweep")
    assert old.request("GET", "/api/players/me").status_code == 401
    assert young.get("/api/players/me")["name"] == "Young"


def test_the_sweep_knows_every_table():
    """A new table that names a room, a match or a player needs its line in sweep.py."""
    # These have rows only where a round was finished.
    scored = {"reviews", "scores", "sitting_sums"}
    source = "".join(Path(each.__file__).read_text() for each in (sweep, summaries))
    naming = {
        table.name
        for table in schema.metadata.tables.values()
        if table.foreign_keys or {"room_id", "match_id", "player_id"} & set(table.c.keys())
    }
    assert {name for name in naming - scored if name not in source} == set()
