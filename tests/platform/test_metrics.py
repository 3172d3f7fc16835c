import re
import time

import pytest

from tests.harness.needs import ROOT
from tests.harness.party import Party
from tests.harness.waiting import until


def test_the_metrics_follow_play(start_server):
    server = start_server()
    party = Party(server, people=3, turn_seconds=None)
    commits = server.metrics["kaadi_commit_seconds_count"]
    for _ in range(5):
        party.step()

    metrics = server.metrics
    assert (metrics["kaadi_rooms"], metrics["kaadi_sockets"]) == (1, 3)
    assert metrics["kaadi_moves_total"] == metrics["kaadi_move_seconds_count"] == 5
    assert metrics["kaadi_commit_seconds_count"] == commits + 5
    assert metrics["kaadi_move_seconds_sum"] > 0
    party.close()
    until(lambda: server.metrics["kaadi_sockets"] == 0)

    # Time for which the process stood still shows as lag.
    server.freeze()
    time.sleep(0.75)
    server.wake()
    lag = "kaadi_event_loop_lag_seconds_sum"
    until(lambda: server.metrics[lag] > metrics[lag] + 0.4)


def test_the_docs_list_every_metric(server):
    served = re.findall(r"# TYPE (kaadi_\w+) (\w+)", server.http.get("/metrics").text)
    page = (ROOT / "docs/hosts/operating.md").read_text("utf-8")
    listed = re.findall(r"(?m)^\| `(kaadi_\w+)` \| (\w+)", page)
    assert set(listed) == {each for each in served if not each[0].endswith("_created")}


@pytest.mark.parametrize("header", ["Forwarded", "X-Forwarded-For", "X-Real-IP", "Via"])
def test_no_proxy_publishes_them(server, header):
    assert server.http.get("/metrics", headers={header: "10.0.0.7"}).status_code == 404


def test_monitors_may_ask_with_head(server):
    assert [server.http.head(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]
