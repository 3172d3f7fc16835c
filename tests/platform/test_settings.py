import os
import re
from ipaddress import ip_address, ip_network
from types import SimpleNamespace

import pytest

from app.platform.errors import CannotStart
from app.platform.settings import Settings


@pytest.fixture
def settings_with(monkeypatch):
    def read(**variables):
        for name in [*os.environ]:
            if name.startswith("KAADI_") or name in ("DATABASE_URL", "PORT"):
                monkeypatch.delenv(name)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return Settings.from_environment()

    return read


def test_empty_and_foreign_variables_change_nothing(settings_with):
    # Kubernetes sets KAADI_PORT for a service of that name.
    noise = {"KAADI_PUBLIC_URL": "", "DATABASE_URL": "", "KAADI_PORT": "tcp://10.0.0.1:80"}
    assert settings_with(**noise) == settings_with()
    assert settings_with().database_url.endswith("kaadi.sqlite3")


@pytest.mark.parametrize(
    ("given", "prefix"),
    [
        ("https://example.org/", ""),
        ("http://[::1]:8000", ""),
        ("https://example.org/cards/", "/cards"),
        (" https://example.org:8443/~ada/v1.2 ", "/~ada/v1.2"),
    ],
)
def test_a_public_url_gives_the_prefix(settings_with, given, prefix):
    settings = settings_with(KAADI_PUBLIC_URL=given)
    assert (settings.public_url, settings.prefix) == (given.strip(" /"), prefix)


@pytest.mark.parametrize(
    "url",
    [
        "postgres://ada:p%40ss@db:5432/kaadi?sslmode=require",
        "postgresql://ada@one:5432,two:5433/kaadi",
        "postgres://ada@[::1]/kaadi",
        "postgres:///kaadi?host=/run/postgresql",
        "postgres://db/kaadi?user=ada@example.org",
    ],
)
def test_postgres_urls_are_taken_as_they_are(settings_with, url):
    settings = settings_with(DATABASE_URL=url)
    assert settings.database_url == url
    assert url not in repr(settings)


@pytest.mark.parametrize(
    ("listed", "trusted", "untrusted"),
    [
        ("", ["127.0.0.1", "::1", "::ffff:127.0.0.1"], ["192.168.1.9"]),
        ("private", ["172.18.0.2", "100.64.0.9", "fdaa::3", "::ffff:10.0.0.1"], ["203.0.113.7"]),
        ("loopback, 203.0.113.0/24", ["127.0.0.1", "203.0.113.7"], ["10.0.0.1"]),
        ("none", [], ["127.0.0.1"]),
    ],
)
def test_trusted_proxies(settings_with, listed, trusted, untrusted):
    networks = [*map(ip_network, settings_with(KAADI_TRUSTED_PROXIES=listed).proxy_networks)]
    given = [*trusted, *untrusted]
    assert [each for each in given if any(ip_address(each) in net for net in networks)] == trusted


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        *(("DATABASE_URL", f"postgres://ada:s3cret{sign}x@db/kaadi") for sign in "@/?#["),
        *(("DATABASE_URL", f"postgres://ada:123{sign}s3cret@db/kaadi") for sign in "/?#"),
        ("DATABASE_URL", "postgres://ada:s3cret@db:port/kaadi"),
        ("KAADI_PUBLIC_URL", "example.org"),
        ("KAADI_PUBLIC_URL", "https://ada:s3cret@example.org"),
        ("KAADI_PUBLIC_URL", "https://example.org/cards?s3cret"),
        ("KAADI_PUBLIC_URL", "https://example.org/my cards"),
        ("KAADI_PUBLIC_URL", "https://example.org/../cards"),
        ("KAADI_TRUSTED_PROXIES", "caddy"),
        ("KAADI_TRUSTED_PROXIES", "*"),
        ("KAADI_BOT_DELAY", "-1"),
        ("KAADI_BOT_DELAY", "nan"),
        ("KAADI_BOT_DELAY", "s3cret"),
        ("KAADI_RATE_LIMITS", "s3cret"),
        ("KAADI_LOG_LEVEL", "loud"),
        ("PORT", "65536"),
        ("PORT", "s3cret"),
    ],
)
def test_a_bad_value_is_named_but_not_quoted(settings_with, variable, value):
    with pytest.raises(CannotStart) as refusal:
        settings_with(**{variable: value})
    assert re.fullmatch(rf"{variable} is not valid: it should .+\.", str(refusal.value))
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize("quote", ["'", '"'])
def test_quotes_that_no_shell_took_off_are_ignored(settings_with, quote):
    plain = {"KAADI_PASSPHRASE": "red goat", "DATABASE_URL": "sqlite:///a", "PORT": "1"}
    plain |= {"KAADI_CONTACT": "", "KAADI_BACKUPS_KEPT": ""}
    quoted = {name: f"{quote}{value}{quote}" for name, value in plain.items()}
    assert settings_with(**quoted) == settings_with(**plain)


def test_a_folder_may_begin_at_home(settings_with, tmp_path):
    settings = settings_with(HOME=str(tmp_path), KAADI_BACKUP_FOLDER="~/safe", KAADI_LOCALES="~")
    assert (settings.backup_folder, settings.locales) == (tmp_path / "safe", tmp_path)
    with pytest.raises(CannotStart, match="KAADI_BACKUP_FOLDER is not valid"):
        settings_with(KAADI_BACKUP_FOLDER="~no-such-user/safe")


def test_the_image_keeps_its_database_only_in_a_volume(settings_with, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", "/data")
    mounts = [SimpleNamespace(mountpoint="/")]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    with pytest.raises(CannotStart, match="No volume is mounted"):
        settings_with()
    assert settings_with(DATABASE_URL="sqlite:///trial").database_url == "sqlite:///trial"
    mounts.append(SimpleNamespace(mountpoint="/data"))
    assert settings_with().database_url == "sqlite:////data/kaadi/kaadi.sqlite3"
