"""`uvicorn app.main:app`, exactly as a host would type it."""

import json
import os
import subprocess

import pytest

from tests.harness.client import Player
from tests.harness.needs import ROOT
from tests.harness.party import Party
from tests.harness.transports import UVICORN

FORWARDED = {
    "X-Forwarded-For": "203.0.113.7",
    "X-Forwarded-Host": "cards.example.org",
    "X-Forwarded-Proto": "https",
}


def invite_through_a_proxy(server):
    headers = Player(server).headers | FORWARDED
    return server.http.post("/api/rooms", json={"game": "conquer"}, headers=headers).text


def test_it_plays_a_match_and_logs_no_room_code(start_server):
    server = start_server(command=UVICORN)
    party = Party(server, rules={"rounds": 1})
    assert server.http.get(f"/r/{party.code}").status_code == 200
    assert len(party.finish()["scores"]) == 1
    assert "https://cards.example.org/r/" in invite_through_a_proxy(server)
    server.stop()

    entries = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    assert any(server.url in entry["message"] for entry in entries)
    [warning] = [entry["message"] for entry in entries if entry["level"] != "info"]
    assert "a new and empty site" in warning
    assert entries[-1]["message"] == "Stopped."
    assert party.code not in server.log


def test_it_reloads_and_believes_only_the_proxies_that_it_is_told_to(start_server, tmp_path):
    command = [*UVICORN, "--reload", "--reload-dir", str(tmp_path)]
    server = start_server(command=command, env={"KAADI_TRUSTED_PROXIES": "none"})
    try:
        assert "cards.example.org" not in invite_through_a_proxy(server)
        assert "Ignored the forwarded headers of 127.0.0.1" in server.log
        party = Party(server, bots=["hard"], rules={"rounds": 1})
        party.play_until(lambda view: view["hand_counts"][2] == 3)

        (tmp_path / "edited.py").touch()

        assert party.host.close_code() == 1012
        party.reconnect()
        party.play_until(lambda view: view["hand_counts"][2] == 2)
    finally:
        # Killing the reloader would leave its child running.
        server.stop()


@pytest.mark.parametrize(
    ("variable", "said"),
    [("KAADI_RATE_LIMITS", "is not valid"), ("DATABASE_URL", "must begin with")],
)
@pytest.mark.process
def test_a_bad_setting_is_explained_in_one_line(variable, said):
    env = os.environ | {variable: "nonsense"}
    ended = subprocess.run([*UVICORN, "--port", "0"], env=env, cwd=ROOT, capture_output=True)

    assert ended.returncode != 0
    assert ended.stderr.decode().count(f"{variable} {said}") == 1
    assert b"Traceback" not in ended.stderr
