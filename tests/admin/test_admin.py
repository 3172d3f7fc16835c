"""`kaadi admin`, beside servers on which people are playing."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from app.cli import cli
from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.waiting import until


def run_admin(url, *arguments, **options):
    env = {"DATABASE_URL": url, "KAADI_PUBLIC_URL": "https://cards.example.org"}
    # Playwright leaves an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        command = ["admin", *arguments]
        return thread.submit(
            CliRunner().invoke, cli, command, env=env, catch_exceptions=False, **options
        ).result()


def admin(server, *arguments):
    result = run_admin(server.database_url, *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def fault(url, *arguments):
    result = run_admin(url, *arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def test_a_member_who_lost_their_phone_is_found_and_signed_in(each_server):
    owner = Player(each_server, "Ṣadé [red]100%")
    lost = owner.join(owner.make_room(name="Sade's Friday"))

    assert f"Player {owner.id}  Ṣadé [red]100%" in admin(each_server, "find", "sade [red]100%")
    for text in ("sades friday", f"https://cards.example.org/r/{lost.code}"):
        assert f"owner  {owner.id}" in admin(each_server, "find", text)
    link = admin(each_server, "link", owner.id.lower(), "--sign-out").strip()

    assert link.startswith("https://cards.example.org/me/arrive#")
    assert lost.close_code() == 4401
    first, second = (each_server.http.post("/api/passes/use", json={"code": link}) for _ in "12")
    each_server.http.cookies.clear()
    assert (first.json()["id"], second.status_code) == (owner.id, 404)


def test_a_table_learns_of_a_rename_a_ban_and_a_deletion(each_server):
    party = Party(each_server, people=3)
    host, banned, deleted = party.sockets
    banned.do("chat", text="Rubbish")
    recovery = banned.player.request("POST", "/api/players/me/recovery").json()

    admin(each_server, "rename", host.player.id, "Renamed")
    admin(each_server, "ban", banned.player.id)
    admin(each_server, "delete", deleted.player.id, "--yes")

    host.until(lambda: [seat["bot"] for seat in host.room["seats"]] == [None, "normal", "normal"])
    assert host.room["seats"][0]["name"] == "Renamed"
    assert banned.close_code() == banned.player.connect(party.code).close_code() == 4403
    host.catch_up()
    assert banned.player.id in [each["player_id"] for each in host.of_type("chat_removed")]
    assert (
        each_server.query(f"SELECT 1 FROM chat_lines WHERE player_id = '{banned.player.id}'") == []
    )
    assert banned.player.request("GET", "/api/players/me").json()["code"] == "banned"
    assert each_server.http.post("/api/passes/use", json=recovery).status_code == 403
    assert banned.player.request("GET", "/privacy").status_code == 200
    assert deleted.player.request("GET", "/api/players/me").status_code == 401

    admin(each_server, "unban", banned.player.id)
    banned.player.join(party.code).do("sit")


def test_a_room_lists_whom_its_host_removed(server):
    party = Party(server, people=3)
    host, _, removed = party.sockets
    host.do("remove", player_id=removed.player.id)

    lines = admin(server, "find", party.code).splitlines()
    assert [line.split()[1] for line in lines if "removed" in line] == [removed.player.id]


def test_a_closed_room_reopens_as_it_was_left(each_server):
    party = Party(each_server)
    party.step()
    party.catch_up()
    player, view = party.host.player, party.host.view

    admin(each_server, "close", party.code)

    assert party.host.close_code() == 4001
    assert player.connect(party.code).close_code() == 4404
    assert player.request("GET", f"/r/{party.code}").status_code == 410
    assert party.code not in str(player.get("/api/players/me/memberships"))
    admin(each_server, "reopen", party.code)
    assert player.join(party.code).view == view


def test_an_export_has_a_players_rows_and_no_secret(each_server):
    party = Party(each_server)
    party.host.do("chat", text="Mine")
    party.sockets[1].do("chat", text="Theirs")

    text = admin(each_server, "export", party.host.player.id)

    export = json.loads(text)
    assert export["player"]["name"] == party.host.player.name
    assert [row["room_code"] for row in export["results"]] == [party.code]
    assert [row["text"] for row in export["chat_lines"]] == ["Mine"]
    assert [sorted(row) for row in export["tokens"]] == [["created_at", "player_id"]]


def test_a_notice_and_the_figures_cover_every_node(postgres_url, start_server):
    nodes = [start_server(postgres_url) for _ in range(2)]
    parties = [Party(node) for node in nodes]

    admin(nodes[0], "notice", "Back at <b>nine</b>")

    for socket in (socket for party in parties for socket in party.sockets):
        socket.until(lambda socket=socket: socket.of_type("notice"))
        assert socket.of_type("notice")[0]["params"] == {"text": "Back at <b>nine</b>"}

    def figures():
        return json.loads(admin(nodes[0], "stats", "--json"))

    until(lambda: figures()["people_online"] == 4, "both nodes to say who is there")
    assert figures().items() >= {"players": 4, "rooms_in_use": 2, "matches_in_play": 2}.items()
    parties[0].host.catch_up()
    assert len(parties[0].host.of_type("notice")) == 1


def test_stored_text_cannot_drive_the_terminal(server):
    player = Player(server, "Plain")
    server.query(f"UPDATE players SET name = 'a\x1b[2J\x9b\u202e\nb' WHERE id = '{player.id}'")

    assert r"a\u001b[2J\u009b\u202e\nb" in admin(server, "find", player.id)
    export = admin(server, "export", player.id)
    assert export.isascii()
    assert json.loads(export)["player"]["name"] == "a\x1b[2J\x9b\u202e\nb"


def test_bad_arguments_get_one_line_and_change_nothing(server):
    url, player = server.database_url, Player(server, "Kept")

    assert "No player has the id “Kept”" in fault(url, "ban", "Kept")
    assert "No room has the code" in fault(url, "close", "7H3KQ9ZC4TMX")
    assert "No player or room matches" in fault(url, "find", "\x1b_%_")
    assert "at most 32" in fault(url, "rename", player.id, "x" * 33)
    assert "at most 200" in fault(url, "notice", "x" * 201)
    assert run_admin(url, "delete", player.id, input="n\n").exit_code == 1
    assert player.get("/api/players/me")["name"] == "Kept"


def test_no_database_is_made(tmp_path, postgres_url):
    assert "There is no database" in fault(f"sqlite:///{tmp_path}/new/typo.sqlite3", "stats")
    assert list(tmp_path.iterdir()) == []
    assert "not a Kaadi database" in fault(postgres_url, "stats")


@pytest.mark.parametrize(("revision", "why"), [("0001", "older"), ("9999", "newer")])
def test_another_releases_database_is_left_alone(tmp_path, revision, why):
    with closing(sqlite3.connect(tmp_path / "site")) as file:
        file.execute(f"CREATE TABLE alembic_version AS SELECT '{revision}' AS version_num")
        assert f"{why} release" in fault(f"sqlite:///{tmp_path}/site", "stats")
        assert file.execute("SELECT name FROM sqlite_master").fetchall() == [("alembic_version",)]
