"""The compose file, as far as it can be run without Docker."""

import json
import os
import re
import stat

import pytest

from tests.deploy.guide import example
from tests.deploy.image import stages, succeed
from tests.harness.caddy import adapted
from tests.harness.needs import ROOT, program
from tests.harness.party import Party
from tests.harness.postgres import Cluster
from tests.harness.sql import query


@pytest.fixture
def services(tmp_path):
    """What Compose makes of the file, given the text of a .env."""
    compose = program("docker-compose", how="Install it, or micromamba for scripts/test.")

    def resolve(settings=""):
        (tmp_path / "env").write_text(settings)
        command = [compose, "--env-file", tmp_path / "env", "config", "--format", "json"]
        return json.loads(succeed(command, cwd=ROOT, env={"HOME": str(tmp_path)}))["services"]

    return resolve


def password_from(db, secrets):
    """Runs the database's entry point, up to the image's own."""
    shell, script, file, owner, _ = db["entrypoint"]
    assert owner == dict(stages()[-1])["USER"]
    command = [shell, f"{ROOT}{script}", file.replace("/secrets", str(secrets)), str(os.geteuid())]
    return succeed([*command, "printenv", "POSTGRES_PASSWORD"]).strip()


def test_it_needs_no_setting_and_publishes_only_caddy(services):
    db, app, caddy = (services()[name] for name in ("db", "app", "caddy"))

    assert {port["published"] for port in caddy["ports"]} == {"80", "443"}
    assert "ports" not in db and "ports" not in app
    assert "container_name" not in app, "A named container cannot be scaled."
    assert not [name for name in db["environment"] if "PASSWORD" in name or "AUTH" in name]
    assert app["depends_on"]["db"]["condition"] == "service_healthy"
    assert "pg_isready" in db["healthcheck"]["test"]
    kept = {each["target"] for each in db["volumes"] if each["type"] == "volume"}
    assert kept == {"/var/lib/postgresql/data", "/secrets"}

    [site] = adapted(caddy["environment"])["apps"]["http"]["servers"].values()
    [route] = site["routes"]
    assert (site["listen"], route["match"]) == ([":443"], [{"host": ["localhost"]}])
    nodes = route["handle"][0]["routes"][-1]["handle"][-1]["dynamic_upstreams"]
    assert (nodes["name"], nodes["port"]) == ("app", dict(stages()[-1])["EXPOSE"])


def test_a_domain_gets_a_certificate(services):
    config = adapted(services("KAADI_DOMAIN=cards.example.org")["caddy"]["environment"])

    [site] = config["apps"]["http"]["servers"].values()
    assert site["listen"] == [":443"]
    assert site["routes"][0]["match"] == [{"host": ["cards.example.org"]}]
    assert "automatic_https" not in site


@pytest.mark.parametrize("setting", ["KAADI_DOMAIN=:80", "KAADI_FRONT_PROXIES=private_ranges"])
def test_plain_http_is_served_only_when_asked_for(services, setting):
    [site] = adapted(services(setting)["caddy"]["environment"])["apps"]["http"]["servers"].values()
    assert site["listen"] == [":80"] and "match" not in site["routes"][-1]


def test_the_caddyfile_by_itself_serves_no_plain_http():
    [site] = adapted({})["apps"]["http"]["servers"].values()
    assert site["listen"] == [":443"]


def test_the_server_sees_the_dumps_that_are_made(services):
    def source(service, target):
        return next(each["source"] for each in service["volumes"] if each["target"] == target)

    stack = services("KAADI_BACKUP_FOLDER=~/safe")
    seen = source(stack["app"], stack["app"]["environment"]["KAADI_BACKUP_FOLDER"])
    assert seen == source(stack["backup"], "/backups") and "~" not in seen


def test_git_ignores_what_the_guide_leaves_in_the_clone():
    files = [example("pg_dump").split()[-1], "backups/a", ".env", "docker-compose.override.yml"]
    assert succeed(["git", "check-ignore", *files], cwd=ROOT).split() == files


def test_the_databases_log_quotes_no_commit(services):
    _, *options = services()["db"]["command"]
    with Cluster() as db:
        settings = "\n".join(option.removeprefix("--") for option in options)
        (db.folder / "postgresql.auto.conf").write_text(f"{settings}\n")
        db.stop()
        db.start()
        query(db.url("postgres"), "CREATE TABLE seeds (seed text UNIQUE)")
        with pytest.raises(Exception, match="duplicate key"):
            query(db.url("postgres"), "INSERT INTO seeds VALUES ('s3cret'), ('s3cret')")
        log = (db.folder / "log").read_text()
    assert "duplicate key" in log and "s3cret" not in log


def test_every_line_of_the_example_settings_has_an_effect(services):
    lines = re.findall(r"(?m)^#(\w+=.*)", (ROOT / ".env.example").read_text())
    variables = re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text())
    assert {line.partition("=")[0] for line in lines} == set(variables)

    chosen = services("\n".join(lines))
    assert chosen["app"]["deploy"]["replicas"] == 3
    assert {port["host_ip"] for port in chosen["caddy"]["ports"]} == {"127.0.0.1"}
    [site] = adapted(chosen["caddy"]["environment"])["apps"]["http"]["servers"].values()
    assert "172.16.0.0/12" in site["trusted_proxies"]["ranges"]


def test_the_password_is_random_private_and_made_once(services, tmp_path_factory):
    db = services()["db"]
    here, elsewhere = tmp_path_factory.mktemp("secrets"), tmp_path_factory.mktemp("secrets")

    password = password_from(db, here)

    assert re.fullmatch("[0-9a-f]{48}", password)
    assert password_from(db, here) == password != password_from(db, elsewhere)
    assert [stat.S_IMODE(file.stat().st_mode) for file in here.iterdir()] == [0o600]


def test_the_daily_dump_is_checked_and_rotated(services, postgres, postgres_url, tmp_path_factory):
    [loop] = services("KAADI_BACKUPS_KEPT=2")["backup"]["command"]
    folder = tmp_path_factory.mktemp("backups")
    once = re.search(r"do (.+?);", loop)[1].replace(" /backups", f" {folder}")
    env = {"PATH": f"{postgres.programs}:{os.defpath}", "PGUSER": "kaadi", "PGHOST": "127.0.0.1"}
    env |= {"PGPORT": str(postgres.port), "PGDATABASE": postgres_url.rpartition("/")[2]}
    old = [folder / f"kaadi-0000000a-2020-01-0{day}.dump" for day in (1, 2, 3)]
    strangers = ["2020-01-01", "0000000b-2020-01-01", "0000000a-2099-01-01", "0000000a-2099-01-02"]
    others = {folder / f"kaadi-{name}.dump" for name in strangers}
    for file in (*old, *others):
        file.touch()

    def files_after_a_run():
        succeed(["sh", "-c", once.replace("/deploy", f"{ROOT}/deploy")], env=env)
        assert all(file.exists() for file in others)
        return sorted({*folder.iterdir()} - others)

    query(postgres_url, "CREATE TABLE site AS SELECT '0000000a' id, NULL::timestamptz backed_up_at")
    query(postgres_url, "CREATE TABLE players (name text)")
    assert files_after_a_run() == old
    query(postgres_url, "INSERT INTO players VALUES ('Ada')")
    kept, todays = files_after_a_run()

    assert kept == old[-1] and stat.S_IMODE(todays.stat().st_mode) == 0o600
    assert "Ada" in succeed(["pg_restore", "--file", "-", todays], env=env)
    assert files_after_a_run() == [kept, todays]
    assert query(postgres_url, "SELECT count(backed_up_at) FROM site") == [(1,)]


def test_the_guides_backup_restores_a_match_in_play(services, start_server, tmp_path):
    stack = services()
    password = password_from(stack["db"], tmp_path)
    with Cluster() as db:
        query(db.url("postgres"), "CREATE DATABASE kaadi")
        query(db.url("postgres"), f"ALTER ROLE kaadi PASSWORD '{password}'")
        (db.folder / "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256\n")
        db.stop()
        db.start()
        url = stack["app"]["environment"]["DATABASE_URL"]
        url = url.replace("@db/", f"@127.0.0.1:{db.port}/").replace("/secrets", str(tmp_path))
        server = start_server(url)
        inside_db = {"PATH": f"{db.programs}:{os.defpath}", "PGPASSWORD": password}
        inside_db |= {"PGHOST": "127.0.0.1", "PGPORT": str(db.port)}
        outside = {"docker compose stop app": server.stop, "docker compose start app": server.start}

        def follow(lines):
            for line in lines.splitlines():
                if line in outside:
                    outside[line]()
                else:
                    command = line.removeprefix("docker compose exec -T db ")
                    assert "docker" not in command
                    succeed(["sh", "-c", command], cwd=tmp_path, env=inside_db)

        party = Party(server, rules={"rounds": 2}, turn_seconds=None)
        party.play_until(lambda view: view["round"] == 2 and view["phase"] != "cut")
        party.catch_up()
        backed_up = [socket.view for socket in party.sockets]
        follow(example("pg_dump"))
        party.finish()
        follow(example("pg_restore"))

        party.reconnect()
        assert [socket.view for socket in party.sockets] == backed_up
        assert len(party.finish()["scores"]) == 2
        # Numbering goes on after the restored rows.
        assert Party(server).step()
        server.stop()
