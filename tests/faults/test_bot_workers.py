"""The processes that hard bots search in."""

import psutil

from tests.harness.party import Party
from tests.harness.waiting import until


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_play_outlives_a_worker_and_no_worker_outlives_the_server(start_server):
    server = start_server()
    party = Party(server, people=1, bots=["hard"], rules={"rounds": 10})
    party.play_until(lambda view: view["hand_counts"][1] == 2)
    first_workers = workers_of(server)
    for worker in first_workers:
        worker.kill()

    party.play_until(lambda view: view["stock_count"] < 32)
    assert "kaadi_bot_fallbacks_total 0.0" not in server.http.get("/metrics").text
    new_workers = workers_of(server)
    assert first_workers
    assert new_workers

    children = psutil.Process(server.process.pid).children()
    server.kill()
    until(lambda: all(map(has_ended, children)), "the workers to end")


def test_normal_moves_for_a_search_that_takes_too_long(start_server):
    server = start_server(timings={"search": 0})
    party = Party(server, people=1, bots=["hard"], rules={"rounds": 1})

    assert len(party.finish()["scores"]) == 1
    assert "kaadi_bot_fallbacks_total 0.0" not in server.http.get("/metrics").text
