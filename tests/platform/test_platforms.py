"""What a hosting platform changes: how clients' addresses arrive, its CPU and its disk."""

import os

import pytest

from app.platform.database import Database
from app.platform.server.proxies import TrustedProxies
from app.platform.settings import Settings
from app.rooms.bot_pool import usable_cpus
from tests.harness.sql import run

# Addresses from the ranges kept for documentation. They are only ever the text of a header.
CLIENTS, APP = ["192.0.2.1", "192.0.2.2", "192.0.2.3"], "198.51.100.9"


def addresses_seen(headers_for, peer="127.0.0.1"):
    seen = []

    async def app(scope, receive, send):
        seen.append(scope["client"][0])

    proxies = TrustedProxies(app, Settings())
    for client in CLIENTS:
        headers = [(name.encode(), value.encode()) for name, value in headers_for(client).items()]
        run(proxies({"type": "http", "client": (peer, 1), "headers": headers}, None, None))
    return seen


def as_fly_sends(client):
    return {"x-forwarded-for": f"{client}, {APP}", "fly-client-ip": client}


def test_on_fly_each_player_has_their_own_address(monkeypatch, caplog):
    monkeypatch.setenv("FLY_APP_NAME", "kaadi")
    assert addresses_seen(as_fly_sends) == CLIENTS
    assert not caplog.messages


def test_the_header_is_believed_only_from_a_trusted_proxy(monkeypatch):
    monkeypatch.setenv("KAADI_CLIENT_IP_HEADER", "Fly-Client-IP")
    assert addresses_seen(as_fly_sends) == CLIENTS
    assert addresses_seen(as_fly_sends, peer="203.0.113.5") == ["203.0.113.5"] * 3


def test_players_who_share_an_unknown_proxys_address_are_warned_of(caplog):
    assert addresses_seen(lambda client: {"x-forwarded-for": client}) == CLIENTS
    assert not caplog.messages

    assert addresses_seen(as_fly_sends) == [APP] * 3
    [warning] = caplog.messages
    assert APP in warning and "KAADI_CLIENT_IP_HEADER" in warning


@pytest.mark.parametrize(
    ("files", "cpus"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu.max": "250000 100000\n"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "200000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 2),
    ],
)
def test_a_container_counts_its_quota_and_not_the_machine(monkeypatch, tmp_path, files, cpus):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(64), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert usable_cpus(tmp_path) == cpus


def test_sqlite_asks_a_mac_to_flush_its_drive(sqlite_url):
    async def settings():
        database = Database(sqlite_url)
        async with database.write_moves() as connection:
            names = ("fullfsync", "checkpoint_fullfsync")
            found = [(await connection.exec_driver_sql(f"PRAGMA {n}")).scalar() for n in names]
        await database.close()
        return found

    assert run(settings()) == [1, 1]
