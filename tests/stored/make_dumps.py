"""Dumps a small site at this schema version: python -m tests.stored.make_dumps

A dump that exists is never written again. Beside it go the answers that the server gave, and the
token and recovery code of the made-up player who asked.
"""

import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import asyncpg
from alembic.script import ScriptDirectory

from app.platform.paths import MIGRATIONS
from tests.admin.test_admin import admin
from tests.harness.client import Player
from tests.harness.postgres import Cluster
from tests.harness.server import Server
from tests.harness.sql import run
from tests.ledger.matches import abandon, gather, people, review_of

FOLDER = Path(__file__).with_name("dumps")
NEWEST = ScriptDirectory(str(MIGRATIONS)).get_current_head()
# A release may hold several migrations, and only its last schema is ever stored.
VERSIONS = sorted({path.name.partition("-")[0] for path in FOLDER.iterdir()})


def fill(server):
    """Leaves a row in every table, and a match in play."""
    ada, ola, guest, leaver = people(server, "Ada", "Ọláolúwa", "Guest", "Leaver")
    party = gather([ola, guest, leaver], jokers=True, esun=True)
    party.play_until(lambda view: view["phase"] == "play")
    party.sockets.pop().do("leave")
    party.finish("normal")
    party.close()
    review_of(ola, f"/api/matches/{party.match_id}/rounds/1", 0)
    leaver.request("DELETE", "/api/players/me").raise_for_status()
    link = ada.request("POST", "/api/players/me/transfer").json()
    merge = {"code": link["code"], "merge": True}
    guest.request("POST", "/api/passes/use", json=merge).raise_for_status()
    practice = gather([ada], bots=["easy"])
    practice.play_until(lambda view: view["last_turns"][0])
    practice.host.do("take_back", seq=practice.on_turn().state["seq"])
    name = practice.host.do("add_name", key="name", name="Ìyá")["answer"]["id"]
    wrong = practice.host.do("score_round", key="1", scores={name: 9, ada.id: 30})["answer"]["id"]
    practice.host.do("score_round", key="2", scores={name: 30, ada.id: 9}, corrects=wrong)
    abandon(practice)
    live = gather([ada, ola], "conquer")
    live.finish("normal")
    live.host.do("set_table", name="Friday", open_table=True)
    live.host.do("new_season", key="season")
    live.host.do("adjust", key="book", player_id=ola.id, points=-4, note="From the book")
    live.host.do("chat", text="Ẹ káàbọ̀", key="welcome")
    slow = gather([ada, ola], turn_seconds=3 * 24 * 3600)
    slow.play_until(lambda view: view["phase"] == "play")
    slow.close()
    live.start()
    Player(server, "Latecomer").join(live.code).do("queue")
    live.play_until(lambda view: view["phase"] == "draw")
    live.catch_up()
    ada.request("PATCH", "/api/players/me", json={"face": 3}).raise_for_status()
    asking = f"/api/rooms/{live.code}/sign-in-requests"
    server.http.post(asking, json={"player_id": ola.id}).raise_for_status()
    ada.request("PUT", f"/api/rooms/{live.code}/reminders", json={"time": False}).raise_for_status()
    # Past the API, since these servers may send to no push service.
    server.query("INSERT INTO push_keys VALUES (1, 'private', 'public')")
    server.query("""
        INSERT INTO push_subscriptions (device, endpoint, p256dh, auth, language, site, created_at)
        SELECT hash, 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', created_at
        FROM tokens LIMIT 1""")
    server.query("INSERT INTO puzzles VALUES ('P', 'conquer', NULL, 1, 1, '{}', '{}', '{}')")
    server.query("""
        INSERT INTO puzzle_results SELECT player_id, 'P', 1, '', 'solved', created_at
        FROM tokens LIMIT 1""")
    hold_a_night(server, live.code, ada)
    pest = Player(server, "Pest")
    for command in (["close", pest.make_room()], ["ban", pest.id], ["notice", "Back at nine"]):
        admin(server, *command)
    live.host.do("newcomers_knock")
    paths = [
        f"/api/rooms/{live.code}/reminders",
        f"/api/rooms/{party.code}/members",
        *(f"/api/rooms/{live.code}/tally?period={period}" for period in ("season", "all")),
        "/api/matches",
        "/api/matches?q=olaoluwa",
        f"/api/matches?room={party.code}&opponent={guest.id}",
        f"/api/rooms/{party.code}/standings",
        *(f"/api/players/me{part}" for part in ("", "/standings", "/friends", "/rooms")),
    ]
    return {
        "token": ada.token,
        "recovery_code": ada.request("POST", "/api/players/me/recovery").json()["code"],
        "answers": {path: ada.get(path) for path in paths},
        "live": {"code": live.code, "seq": live.host.state["seq"], "view": live.host.view},
    }


def hold_a_night(server, code, organiser):
    room, who = f"FROM rooms WHERE code = '{code}'", f"'{organiser.id}'"
    for table, row in {
        "tournaments": f"'T', id, 1, 'league', 4, 3, false, {who}, '[]', NULL, '[]', '[]', 1, "
        "created_at, created_at, created_at, NULL",
        "tournament_stages": "'T', 1, '[]', created_at",
        "tournament_tables": "'T', 1, 1, id, '[]', false, true",
        "nights": "id, '2027-03-02T19:30', 'Africa/Lagos', true, NULL, 1, created_at",
        "night_answers": f"id, {who}, created_at",
    }.items():
        server.query(f"INSERT INTO {table} SELECT {row} {room}")


def dump(url, cluster):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as file:
            return list(file.iterdump())
    plain = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", "--encoding=UTF8"]
    text = subprocess.check_output([cluster.programs / "pg_dump", *plain, url], encoding="utf-8")
    # Comments, psql's own commands and settings differ between versions of Postgres.
    return [line for line in text.splitlines() if line and not line.startswith(("--", "\\", "SET"))]


def restore(version, url, folder=FOLDER):
    """Loads a dump into an empty database. Returns what was recorded with it."""
    kind = url.partition(":")[0]
    script = (folder / f"{version}-{kind}.sql").read_text("utf-8")

    async def into_postgres():
        connection = await asyncpg.connect(url)
        await connection.execute(script)
        await connection.close()

    if kind == "sqlite":
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as file:
            file.executescript(script)
    else:
        run(into_postgres())
    return json.loads((folder / f"{version}-{kind}.json").read_bytes())


def main():
    with Cluster() as cluster, tempfile.TemporaryDirectory() as folder:
        for url in (f"sqlite:///{folder}/kaadi.sqlite3", cluster.new_database()):
            path = FOLDER / f"{NEWEST}-{url.partition(':')[0]}.sql"
            if path.exists():
                continue
            with Server(url) as server:
                recorded = fill(server)
                server.stop()
            path.with_suffix(".json").write_text(json.dumps(recorded) + "\n")
            path.write_text("\n".join(dump(url, cluster)) + "\n", "utf-8")


if __name__ == "__main__":
    main()
