"""DATABASE_URL as providers hand it out, and as people mistype it."""

import shutil

import pytest

from app.platform.database import Database
from app.platform.database.migrate import migrate
from app.platform.errors import CannotStart
from tests.deploy.image import succeed
from tests.harness.needs import program
from tests.harness.postgres import Cluster
from tests.harness.sql import run


def start_on(url):
    async def start():
        database = Database(url)
        try:
            await migrate(database)
        finally:
            await database.close()

    run(start())


def test_a_postgres_that_demands_tls(monkeypatch):
    openssl = program("openssl", how="Install it.")
    with Cluster() as db:
        key, certificate = db.folder / "server.key", db.folder / "server.crt"
        request = (
            "req -x509 -newkey rsa:2048 -nodes -subj /CN=db -addext subjectAltName=IP:127.0.0.1"
        )
        succeed([openssl, *request.split(), "-keyout", key, "-out", certificate])
        shutil.chown(key, db.folder.stat().st_uid)
        key.chmod(0o600)
        (db.folder / "postgresql.auto.conf").write_text("ssl = on\n")
        (db.folder / "pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 trust\n")
        db.stop()
        db.start()
        url = db.url("postgres")
        by_system = f"{url}?sslmode=verify-full&sslrootcert=system"
        bound = f"{url}?sslmode=require&channel_binding=require"

        start_on(f"{url}?sslmode=require&channel_binding=prefer&connect_timeout=10")
        start_on(f"{url}?ssl=true&pgbouncer=true&connection_limit=1&schema=public&supa=base")
        start_on(f"{bound}&sslrootcert={certificate}")
        with pytest.raises(CannotStart, match=r"certificate verify failed.+sslrootcert"):
            start_on(bound)
        with pytest.raises(CannotStart, match="certificate verify failed"):
            start_on(f"{bound}&sslrootcert={certificate}".replace("127.0.0.1", "localhost"))
        start_on(f"{url}?sslmode=verify-full&sslrootcert={certificate}")
        with pytest.raises(CannotStart, match="no encryption"):
            start_on(f"{url}?sslmode=disable")
        with pytest.raises(CannotStart, match="certificate verify failed"):
            start_on(by_system)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        start_on(by_system)
        start_on(bound)


def test_a_demand_for_binding_is_never_met_without_tls(postgres_url, monkeypatch):
    with pytest.raises(CannotStart, match="rejected SSL"):
        start_on(f"{postgres_url}?channel_binding=require")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(CannotStart, match="rejected SSL"):
        start_on(postgres_url)


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("{postgres}_absent", "does not exist"),
        ("{postgres}?sslmode=maybe", "`sslmode` parameter must be one of"),
        ("{postgres}?require_auth=scram-sha-256", "require_auth, which"),
        ("{postgres}?gssencmode=require", "gssencmode, which"),
        ("{postgres}?channel_binding=required", "channel_binding, which"),
        ("{postgres}?colour=green", "unrecognized configuration parameter"),
        ("postgres:///kaadi?host=127.0.0.1&port=s3cret", "malformed"),
        ("mysql://ada:s3cret@127.0.0.1/kaadi", "must begin with"),
        ("kaadi.sqlite3", "must begin with"),
        ("sqlite://", "must name a file"),
        ("sqlite://data/kaadi.sqlite3", "must name a file"),
        ("sqlite://ada:s3cret/kaadi", "must name a file"),
        ("sqlite:///~no-such-user/kaadi", "must name a file"),
        ("sqlite:///notes", "not a database"),
        ("sqlite:///notes/kaadi", "Cannot write to"),
    ],
)
def test_a_wrong_url_gives_one_line(monkeypatch, tmp_path, postgres_url, url, reason):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").write_text("Not a database. " * 100)

    with pytest.raises(CannotStart, match=reason) as refusal:
        start_on(url.format(postgres=postgres_url))

    assert "\n" not in str(refusal.value) and "s3cret" not in str(refusal.value)
