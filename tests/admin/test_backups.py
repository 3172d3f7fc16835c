"""`kaadi backup`, `restore` and `copy`, and files that can't be trusted."""

import asyncio
import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.platform.database import Database
from app.platform.database.sqlite_checks import check_library, index_of, log_of
from app.platform.errors import CannotStart
from app.schema import metadata
from tests.harness.client import Player, Socket
from tests.harness.party import Party
from tests.harness.sql import query, run
from tests.stored.make_dumps import VERSIONS, fill, restore


def kaadi(*arguments, url=""):
    # In a thread, since a command may start an event loop and Playwright has one running here.
    words = [str(each) for each in arguments]
    return run(asyncio.to_thread(CliRunner().invoke, cli, words, env={"DATABASE_URL": url}))


def refusal(*arguments, url=""):
    done = kaadi(*arguments, url=url)
    assert done.exit_code == 1, done.output
    [line] = done.stderr.splitlines()
    return line


@pytest.fixture
def site(sqlite_url):
    """The file of a small site, as the first release left it."""
    restore(VERSIONS[0], sqlite_url)
    return Path(sqlite_url.removeprefix("sqlite:///"))


def damage(path):
    """Blanks a page of the journal, which opening the file does not notice."""
    with closing(sqlite3.connect(path)) as file:
        [page] = file.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'journal'"
        ).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def test_a_restore_after_a_crash_brings_back_the_backup_and_keeps_the_rest(start_server, tmp_path):
    server = start_server()
    url, backup = server.database_url, tmp_path / "backup.sqlite3"
    party = Party(server, rules={"rounds": 1}, turn_seconds=None)
    party.step()
    party.catch_up()
    backed_up = party.host.view
    assert kaadi("backup", backup, url=url).exit_code == 0
    party.finish()
    assert "Stop it first" in refusal("restore", backup, url=url)
    server.kill()

    assert kaadi("restore", backup, url=url).exit_code == 0

    server.start()
    party.reconnect()
    assert party.host.view == backed_up
    assert len(party.finish()["scores"]) == 1
    [former] = tmp_path.glob("*.replaced-*[0-9]")
    assert query(f"sqlite:///{former}", "SELECT status FROM matches") == [("finished",)]


def test_a_backup_copied_beside_the_old_log_is_refused_and_left_whole(start_server, tmp_path):
    server = start_server()
    url, backup, live = server.database_url, tmp_path / "backup", tmp_path / "kaadi.sqlite3"
    Player(server)
    kaadi("backup", backup, url=url)
    Party(server).step()
    server.kill()
    shutil.copy(backup, live)

    with pytest.raises(CannotStart, match="copied over another database"):
        Database(url)

    assert live.read_bytes() == backup.read_bytes() and log_of(live).exists()
    assert kaadi("restore", backup, url=url).exit_code == 0
    assert query(url, "SELECT count(*) FROM players") == [(1,)]


def test_a_damaged_file_is_neither_served_nor_backed_up_nor_restored(site, sqlite_url, tmp_path):
    damage(site)
    with pytest.raises(CannotStart, match="is damaged"):
        Database(sqlite_url)
    assert "is damaged" in refusal("backup", tmp_path / "copy", url=sqlite_url)
    assert "is damaged" in refusal("restore", site, url=f"sqlite:///{tmp_path}/copy")
    assert not (tmp_path / "copy").exists()


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("CREATE TABLE recipes (name)", "not a Kaadi database"),
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "newer release"),
        (None, "There is no database"),
    ],
)
def test_a_wrong_file_does_not_replace_the_database(site, sqlite_url, tmp_path, sql, reason):
    before = site.read_bytes()
    if sql:
        query(f"sqlite:///{tmp_path}/other", sql)
    assert reason in refusal("restore", tmp_path / "other", url=sqlite_url)
    assert site.read_bytes() == before


def test_a_read_only_file_is_refused(site, sqlite_url):
    site.chmod(0o444)
    with pytest.raises(CannotStart, match="read-only"):
        Database(sqlite_url)


@pytest.mark.parametrize("beside", [log_of, index_of])
def test_a_read_only_file_beside_the_database_is_named(site, sqlite_url, beside):
    beside(site).touch(mode=0o444)
    with pytest.raises(CannotStart, match=f"{beside(site).name} is read-only"):
        Database(sqlite_url)


def test_a_mistyped_name_is_pointed_out_once(start_server, database_url):
    server = start_server(database_url)
    server.restart()
    assert server.log.count("a new and empty site") == 1


def test_an_emptied_file_is_pointed_out(site, start_server):
    site.write_bytes(b"")
    assert f"{site} holds no site" in start_server().log


def test_another_programs_file_is_refused_and_left_alone(tmp_path, site, sqlite_url):
    other = tmp_path / "other"
    query(f"sqlite:///{other}", "CREATE TABLE recipes (name)")
    before = other.read_bytes()
    with pytest.raises(CannotStart, match="not a Kaadi database"):
        Database(f"sqlite:///{other}")
    assert "not a Kaadi database" in refusal("copy", sqlite_url, f"sqlite:///{other}")
    assert other.read_bytes() == before


@pytest.mark.parametrize("tables", [["recipes"], ["recipes", "alembic_version"]])
def test_another_programs_database_gets_no_tables(site, sqlite_url, postgres_url, tmp_path, tables):
    for url in (postgres_url, f"sqlite:///{tmp_path}/other"):
        for table in tables:
            query(url, f"CREATE TABLE {table} (version_num text)")
        assert re.search("another program's|not a Kaadi", refusal("copy", sqlite_url, url))
    made = query(postgres_url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert {name for (name,) in made} == {*tables}


def test_tables_of_an_extension_or_another_schema_are_no_obstacle(site, sqlite_url, postgres_url):
    for sql in (
        "CREATE SCHEMA auth CREATE TABLE users (name text)",
        "CREATE TABLE spatial_ref_sys (srid int)",
        "ALTER EXTENSION plpgsql ADD TABLE spatial_ref_sys",
    ):
        query(postgres_url, sql)
    assert kaadi("copy", sqlite_url, postgres_url).exit_code == 0


def test_a_log_is_kept_until_its_file_is_put_back(start_server, tmp_path):
    server, live = start_server(), tmp_path / "kaadi.sqlite3"
    player = Player(server)
    server.kill()
    moved = live.rename(tmp_path / "moved")
    for _ in ("missing", "empty"):
        with pytest.raises(CannotStart, match="holds its latest moves"):
            Database(server.database_url)
        live.touch()

    moved.replace(live)
    server.start()
    assert player.get("/api/players/me")["id"] == player.id


def test_a_new_database_is_for_its_owner_alone(start_server, tmp_path):
    start_server()
    live = tmp_path / "kaadi.sqlite3"
    assert [file.stat().st_mode & 0o777 for file in (live, log_of(live))] == [0o600] * 2


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file to another user.")
@pytest.mark.parametrize("is_there", [True, False])
def test_a_restore_by_root_leaves_the_files_to_the_servers_user(site, tmp_path, is_there):
    live = tmp_path / "data/live"
    live.parent.mkdir()
    shutil.chown(shutil.copy(site, live) if is_there else live.parent, "nobody")
    assert kaadi("restore", site, url=f"sqlite:///{live}").exit_code == 0
    assert {file.owner() for file in live.parent.iterdir()} == {"nobody"}


def test_a_postgres_that_cannot_hold_every_name_is_refused(site, sqlite_url, postgres):
    query(postgres.url("postgres"), "CREATE DATABASE latin TEMPLATE template0 ENCODING LATIN1")
    assert "encoding UTF8" in refusal("copy", sqlite_url, postgres.url("latin"))


def test_an_old_sqlite_is_refused():
    check_library((3, 35, 0))
    with pytest.raises(CannotStart, match=r"SQLite 3\.34\.1, and Kaadi needs 3\.35"):
        check_library((3, 34, 1))


def test_a_site_is_copied_to_postgres_and_back_during_play(start_server, postgres_url, tmp_path):
    server = start_server()
    recorded, back = fill(server), f"sqlite:///{tmp_path}/back.sqlite3"
    # It keeps its files open, but its next poll can't change them before they are compared.
    server.freeze()
    assert kaadi("copy", server.database_url, postgres_url).exit_code == 0
    assert kaadi("copy", postgres_url, back).exit_code == 0
    assert "already holds a site" in refusal("copy", back, postgres_url)

    for name in metadata.tables:
        rows = f"SELECT * FROM {name}"
        assert set(query(back, rows)) == set(server.query(rows)), name
    moved = start_server(postgres_url)
    ada = Player(moved)
    ada.headers = {"Authorization": f"Bearer {recorded['token']}"}
    assert {path: ada.get(path) for path in recorded["answers"]} == recorded["answers"]
    socket = Socket(ada, recorded["live"]["code"], moved)
    socket.until(lambda: socket.state)
    assert socket.view == recorded["live"]["view"]
    # Numbering goes on after the copied rows.
    assert Party(moved).step()


def test_an_older_sqlite_file_is_copied_and_left_as_it_was(site, sqlite_url, tmp_path, caplog):
    before, target = site.read_bytes(), f"sqlite:///{tmp_path}/new.sqlite3"
    assert kaadi("copy", sqlite_url, target).exit_code == 0
    assert site.read_bytes() == before
    assert "empty site" not in caplog.text
    moves = "SELECT room_id, seq, move FROM journal"
    assert query(target, moves) == query(sqlite_url, moves)


def test_a_site_named_as_the_target_by_mistake_is_not_migrated(site, sqlite_url, postgres_url):
    restore(VERSIONS[0], postgres_url)
    assert "already holds a site" in refusal("copy", sqlite_url, postgres_url)
    version = "SELECT version_num FROM alembic_version"
    assert query(postgres_url, version) == query(sqlite_url, version)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("sqlite:///absent", "There is no database"),
        ("mysql://ada:s3cret@db/kaadi", "FROM_URL must begin with"),
        ("postgres://ada:s3/cret@db/kaadi", "FROM_URL is not valid"),
        ("{postgres}", "FROM_URL is not a Kaadi database"),
    ],
)
def test_a_copy_from_a_wrong_source_makes_nothing(postgres_url, tmp_path, source, reason):
    line = refusal("copy", source.format(postgres=postgres_url), f"sqlite:///{tmp_path}/new")
    assert reason in line and "cret" not in line
    assert not list(tmp_path.iterdir())
