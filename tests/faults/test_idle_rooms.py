"""Rooms that everyone has left."""

from datetime import UTC, datetime, timedelta

from tests.harness.party import Party
from tests.harness.waiting import until


def epoch_of(party):
    return party.server.query(f"SELECT epoch FROM rooms WHERE code = '{party.code}'")[0][0]


def idle_for(party, days):
    then = (datetime.now(UTC) - timedelta(days=days)).strftime("%Y-%m-%d %H:%M:%S.000000")
    party.server.query(f"UPDATE rooms SET active_at = '{then}' WHERE code = '{party.code}'")


def test_an_idle_room_leaves_memory_and_is_resumed_or_abandoned(start_server, database_url):
    server = start_server(database_url, timings={"empty_room": 0.1, "sweep_interval": 0.1})
    resumed, abandoned = parties = [Party(server, rules={"rounds": 2}) for _ in range(2)]
    for party in parties:
        party.play_until(lambda view: view["round"] == 2 and view["phase"] == "play")
        party.close()
    view, scores = resumed.host.view, abandoned.host.view["scores"]
    until(lambda: "kaadi_rooms 0.0" in server.http.get("/metrics").text, "the rooms to unload")

    epoch = epoch_of(abandoned)
    idle_for(resumed, days=29)
    idle_for(abandoned, days=31)
    until(lambda: epoch_of(abandoned) > epoch, "the sweep")

    resumed.reconnect()
    assert resumed.host.view == view
    assert len(resumed.finish()["scores"]) == 2

    history = abandoned.players[0].get(f"/api/matches/{abandoned.match_id}")
    assert (history["status"], history["scores"], history["winners"]) == ("abandoned", scores, [])
    abandoned.reconnect()
    assert (abandoned.host.view["phase"], abandoned.host.view["winners"]) == ("over", [])
    abandoned.start()
    assert abandoned.step()


def test_a_live_room_lets_go_when_its_match_is_swept(start_server):
    party = Party(start_server(timings={"sweep_interval": 0.2}), turn_seconds=None)
    party.host.do("pause")
    idle_for(party, days=31)

    assert party.host.close_code() == 4001
    party.reconnect()
    assert party.host.room["match"]["status"] == "abandoned"
    assert party.host.room["paused_by"] is None
