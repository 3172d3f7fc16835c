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
    assert site["listen"] == [":80"]
    nodes = site["routes"][-1]["handle"][0]["dynamic_upstreams"]
    assert (nodes["name"], nodes["port"]) == ("app", dict(stages()[-1])["EXPOSE"])


def test_a_domain_gets_a_certificate(services):
    config = adapted(services("KAADI_DOMAIN=cards.example.org")["caddy"]["environment"])

    [site] = config["apps"]["http"]["servers"].values()
    assert site["listen"] == [":443"]
    assert site["routes"][0]["match"] == [{"host": ["cards.example.org"]}]
    assert "automatic_https" not in site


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
    old = [folder / f"kaadi-2020-01-0{day}.dump" for day in (1, 2, 3)]
    for file in old:
        file.touch()

    def files_after_a_run():
        succeed(["sh", "-c", once.replace("/deploy", f"{ROOT}/deploy")], env=env)
        return sorted(folder.iterdir())

    query(postgres_url, "CREATE TABLE players (name text)")
    assert files_after_a_run() == old
    query(postgres_url, "INSERT INTO players VALUES ('Ada')")
    kept, todays = files_after_a_run()

    assert kept == old[-1] and stat.S_IMODE(todays.stat().st_mode) == 0o600
    assert "Ada" in succeed(["pg_restore", "--file", "-", todays], env=env)
    assert files_after_a_run() == [kept, todays]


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
