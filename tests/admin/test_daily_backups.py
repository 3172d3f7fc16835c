"""The daily backups of SQLite, and a server that has backups but no site."""

import json
import os
import re
import time
from datetime import UTC, datetime

import pytest

from app.admin.daily_backups import keep_daily
from app.main import create_app
from app.platform.database.sqlite_checks import check_sound
from app.platform.errors import CannotStart
from app.platform.settings import Settings
from tests.admin.test_admin import admin
from tests.admin.test_backups import damage, kaadi, site  # noqa: F401
from tests.harness.client import Player
from tests.harness.sql import query, run
from tests.harness.waiting import until

OURS = "kaadi-0000000a"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


@pytest.fixture
def live(request):
    return request.getfixturevalue("site")


def names_after(live, folder, day):
    keep_daily(live, "0000000a", folder, 2, datetime(2027, 1, day, tzinfo=UTC))
    return {file.name.removesuffix(".sqlite3") for file in folder.iterdir()}


def start_and_stop(url, **settings):
    async def start():
        app = create_app(Settings(DATABASE_URL=url, **settings))
        async with app.router.lifespan_context(app):
            pass

    run(start())


def last_backup_metric(server):
    return server.metrics["kaadi_last_backup_timestamp_seconds"]


def test_only_the_sites_own_past_backups_rotate_and_a_bad_day_deletes_none(live, folder, caplog):
    others = {"kaadi-2020-01-01", "kaadi-0000000b-2020-01-01", "kaadi-other-2020-01-01"}
    others |= {f"{OURS}-2099-01-01", f"{OURS}-2099-01-02"}
    for name in others:
        (folder / f"{name}.sqlite3").touch()

    for day in (1, 2, 3, 3):
        names = names_after(live, folder, day)
    assert names == others | {f"{OURS}-2027-01-02", f"{OURS}-2027-01-03"}
    check_sound(folder / f"{OURS}-2027-01-03.sqlite3")

    damage(live)
    assert names_after(live, folder, 4) == names
    assert "Today's backup failed" in caplog.text


def test_what_a_killed_backup_left_is_cleared_and_stops_no_other(live, sqlite_url, folder):
    # In a container every run has the same process id.
    for name in (f".{OURS}-2027-01-01.sqlite3", f".{OURS}-2027-01-02.sqlite3", "../.copy"):
        (folder / f"{name}.{os.getpid()}.partial").touch()
    assert names_after(live, folder, 2) == {f"{OURS}-2027-01-02"}
    assert kaadi("backup", folder.with_name("copy"), url=sqlite_url).exit_code == 0


def test_a_server_makes_its_daily_backup_and_says_when(live, sqlite_url, start_server, folder):
    server = start_server()
    made_at = until(lambda: last_backup_metric(server), "the backup")
    [backup], [(site_id,)] = folder.iterdir(), server.query("SELECT id FROM site")
    players = "SELECT id FROM players ORDER BY id"
    assert query(f"sqlite:///{backup}", players) == server.query(players) != []
    assert site_id in backup.name and made_at == pytest.approx(time.time(), abs=300)

    # Had the backup cost the server its locks, that reader would have deleted its log.
    newcomer = Player(server)
    assert (newcomer.id,) in server.query(players)

    server.restart()
    until(lambda: last_backup_metric(server) == made_at, "the stored time")
    said = json.loads(admin(server, "stats", "--json"))["last_backup"]
    assert datetime.fromisoformat(said).timestamp() == made_at

    # The copy was made before that time was stored.
    server.stop()
    assert kaadi("restore", backup, url=sqlite_url).exit_code == 0
    restored = start_server()
    until(lambda: last_backup_metric(restored) >= made_at, "today's backup to be noted again")


def test_a_backup_that_keeps_failing_shows(live, start_server, tmp_path):
    (tmp_path / "backups").write_text("A file is in the folder's place.")
    server = start_server()
    until(lambda: "Today's backup failed" in server.log)
    assert last_backup_metric(server) == 0
    assert re.search("Last daily backup +none", admin(server, "stats"))


def test_a_server_that_lost_its_file_stops_until_it_is_restored(live, sqlite_url, folder):
    for day in (1, 2):
        names_after(live, folder, day)
    players = query(sqlite_url, "SELECT id FROM players")
    live.unlink()

    for _ in ("missing", "as the first try left it"):
        with pytest.raises(CannotStart, match="move the backups") as refusal:
            start_and_stop(sqlite_url)
    newest = re.search(r"kaadi restore (\S+)\. ", str(refusal.value))[1]
    assert "holds no site" in kaadi("admin", "stats", url=sqlite_url).output

    assert "2027-01-02" in newest and kaadi("restore", newest, url=sqlite_url).exit_code == 0
    assert query(sqlite_url, "SELECT id FROM players") == players


def test_a_postgres_that_lost_its_site_starts_anew_once_the_dumps_are_moved(
    start_server, postgres_url, folder
):
    dump = folder / "kaadi-2027-01-01.dump"
    dump.touch()
    with pytest.raises(CannotStart, match=f"{dump} with pg_restore"):
        start_and_stop(postgres_url, backup_folder=folder)
    dump.rename(folder.with_name("kept"))
    server = start_server(postgres_url, env={"KAADI_BACKUP_FOLDER": str(folder)})
    assert "a new and empty site" in server.log
