"""The command as a person runs it."""

import os
import re
import signal
import socket
import subprocess
from importlib.metadata import version

import pytest
import segno
from typer.testing import CliRunner

from app.cli import banner, cli
from app.platform.settings import Settings
from tests.harness.party import Party
from tests.harness.server import SERVE
from tests.harness.sql import query
from tests.harness.waiting import PATIENCE, free_port

INTERFACES = {"lo": ["127.0.0.1"], "docker0": ["172.17.0.1"], "wlan0": ["192.168.1.23"]}


def refusal(database_url, *arguments, **variables):
    """All that a server which cannot start prints."""
    env = os.environ | {"DATABASE_URL": database_url, "PORT": "0", **variables}
    done = subprocess.run(
        [*SERVE, *arguments], env=env, capture_output=True, text=True, timeout=2 * PATIENCE
    )
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert "s3cret" not in line
    return line


def test_a_taken_port(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: Address already in use" in refusal(sqlite_url, PORT=str(port))


def test_a_bad_setting(sqlite_url):
    line = refusal(sqlite_url, KAADI_RATE_LIMITS="no")
    assert line == "KAADI_RATE_LIMITS is not valid: it should be 'on' or 'off'."


@pytest.mark.process
def test_a_database_that_is_not_there():
    port = free_port()
    line = refusal(f"postgres://ada:s3cret@127.0.0.1:{port}/kaadi", KAADI_DATABASE_WAIT="1")
    assert line.startswith("Cannot use the database of DATABASE_URL")
    assert "Connection refused" in line


def test_a_database_from_a_newer_release(sqlite_url):
    query(sqlite_url, "CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    for table in ("players", "rooms", "journal"):
        query(sqlite_url, f"CREATE TABLE {table} (id)")
    assert "from a newer release" in refusal(sqlite_url)


def test_ctrl_c_stops_a_server_that_phones_can_reach(sqlite_url):
    env = os.environ | {"DATABASE_URL": sqlite_url}
    command = [*SERVE, "--host", "0.0.0.0", "--port", "0"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            first = server.stdout.readline()
        finally:
            server.send_signal(signal.SIGINT)
        rest = server.stdout.read()
    assert server.returncode == 0
    port = re.fullmatch(r"Kaadi is at http://127\.0\.0\.1:(\d+)\n", first)[1]
    # A machine with no network has no such address.
    for address in banner.likeliest_first(banner.interfaces())[:1]:
        assert f"http://{address}:{port}" in rest and "█" in rest


@pytest.fixture
def printed(monkeypatch, capsys):
    monkeypatch.setattr(banner, "interfaces", lambda: INTERFACES)

    def print_for(host, for_phones=True, **settings):
        banner.print_banner(Settings(**settings), host, 8000, for_phones=for_phones)
        return capsys.readouterr().out.splitlines()

    return print_for


def test_the_qr_code_holds_the_wifi_address(printed):
    _, for_phones, *drawing = printed("0.0.0.0")

    assert for_phones == "Phones on the same Wi-Fi reach it at http://192.168.1.23:8000"
    # Each line is two rows of the code, and its blocks are the light parts.
    dark = [[sign not in light for sign in line] for line in drawing for light in ("█▀", "█▄")]
    wanted = segno.make_qr("http://192.168.1.23:8000").matrix_iter(border=2)
    assert dark[:-1] == [[*map(bool, row)] for row in wanted]


def test_the_banner_for_other_hosts(printed):
    assert printed("0.0.0.0", for_phones=False) == ["Kaadi is at http://127.0.0.1:8000"]
    assert printed("::1") == [
        "Kaadi is at http://[::1]:8000",
        "To let in phones on the same Wi-Fi, start it with --host 0.0.0.0",
    ]
    assert printed("0.0.0.0", for_phones=False, public_url="https://example.org/cards") == [
        "Kaadi is at http://127.0.0.1:8000/cards",
        "Friends reach it at https://example.org/cards",
    ]


def test_a_home_network_comes_first_and_a_virtual_one_only_for_want_of_another():
    more = {"eth0": ["10.0.0.5", "169.254.3.4"], "virbr0": ["192.168.122.1"]}
    assert banner.likeliest_first(INTERFACES | more) == ["192.168.1.23", "10.0.0.5"]
    assert banner.likeliest_first({"lo": ["127.0.0.1"], "wg0": ["10.8.0.2"]}) == ["10.8.0.2"]


def test_a_backup_made_during_play_can_be_served(server, start_server, tmp_path):
    party = Party(server, rules={"rounds": 1}, turn_seconds=None)
    party.step()
    party.catch_up()
    backed_up = party.host.view
    copy = tmp_path / "copy.sqlite3"

    done = CliRunner().invoke(cli, ["backup", str(copy)], env={"DATABASE_URL": server.database_url})
    party.finish()

    assert done.exit_code == 0
    party.reconnect(start_server(f"sqlite:///{copy}"))
    assert party.host.view == backed_up
    assert len(party.finish()["scores"]) == 1


@pytest.mark.parametrize(
    ("url", "file", "reason"),
    [
        ("sqlite:///notes", "notes", "File exists"),
        ("sqlite:///notes", "copy", "not a database"),
        ("sqlite:///notes", "nowhere/copy", "No such file"),
        ("sqlite:///absent", "copy", "There is no database"),
        ("postgres://db/kaadi", "copy", "pg_dump"),
    ],
)
def test_a_backup_that_fails_changes_nothing(monkeypatch, tmp_path, url, file, reason):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").write_text(notes := "Not a database. " * 100)

    done = CliRunner().invoke(cli, ["backup", file], env={"DATABASE_URL": url})

    assert done.exit_code == 1 and reason in done.stderr
    assert [each.read_text() for each in tmp_path.iterdir()] == [notes]


def test_version():
    assert CliRunner().invoke(cli, ["version"]).stdout == f"{version('kaadi')}\n"
