"""The client in docs/programmers/tutorial.md runs as it is printed."""

import os
import re
import subprocess
import sys

from tests.harness.needs import ROOT


def test_the_tutorials_client_plays_a_match_to_its_end(server, tmp_path):
    page = (ROOT / "docs/programmers/tutorial.md").read_text("utf-8")
    program = tmp_path / "client.py"
    program.write_text("\n".join(re.findall(r"(?ms)^```python\n(.*?)^```", page)), "utf-8")

    ran = subprocess.run(
        [sys.executable, program, server.url],
        env=os.environ | {"no_proxy": "*", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        check=False,
    )

    assert ran.returncode == 0, ran.stderr
    first, *hints, last = ran.stdout.splitlines()
    [match] = server.http.get("/api/matches", params={"room": first[-12:]}).json()["items"]
    assert match["status"] == "finished"
    assert last == f"Totals: {match['totals']}"
    moves = server.http.get(f"/api/matches/{match['id']}/rounds/1").json()["moves"]
    own = [move for move in moves if move["seat"] == 0]
    assert len(own) == len(hints) > 0
    assert not any(move["stand_in"] for move in own)
