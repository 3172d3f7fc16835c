"""Rooms that this release stored, opened by a real server whose rules have changed since."""

import sys
from types import SimpleNamespace

import pytest

from engine.games import GAMES
from tests.harness.party import Party
from tests.harness.server import Server
from tests.stored import next_release

NEXT_RELEASE = (sys.executable, "-m", "tests.stored.next_release", "serve", "--no-qr")
SETTINGS = {"rules": {"rounds": 1, "esun": True, "penalties": {"esun": 3}}, "turn_seconds": None}


def trail(party):
    """Has the next player trail a card, after the cut if one is due. Returns what that cost."""
    party.play_until(lambda view: view["phase"] == "play")
    mover = party.on_turn()
    before = sum(mover.view["penalties"])
    mover.do("move", seq=mover.state["seq"], move={"type": "trail", "card": mover.view["hand"][0]})
    party.catch_up()
    return sum(mover.view["penalties"]) - before


def forget_two_rules(server, party):
    """Makes a room and its match look as if they were stored before these rules existed."""
    for table, column, path, key in (
        ("rooms", "lobby", "$.settings.rules", f"code = '{party.code}'"),
        ("parts", "rules", "$", f"id = '{party.match_id}'"),
    ):
        without = f"json_remove({column}, '{path}.isiwo', '{path}.penalties.peek')"
        [(stored,)] = server.query(
            f"UPDATE {table} SET {column} = {without} WHERE {key} RETURNING {column}"
        )
        assert "esun" in stored and "isiwo" not in stored and "peek" not in stored


def set_version(server, party, version):
    server.query(f"UPDATE parts SET rules_version = {version} WHERE id = '{party.match_id}'")


def replay_of(server, party):
    path = f"/api/matches/{party.match_id}"
    replay, export = (server.http.get(f"{path}/{end}") for end in ("rounds/1", "export"))
    assert (replay.status_code, export.status_code) == (200, 200)
    return replay.json(), export.json()["rounds"]


def replayed_scores(server, party):
    return replay_of(server, party)[0]["steps"][-1]["view"]["scores"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One upgrade serves all the tests, each of which has a room of its own."""
    url = f"sqlite:///{tmp_path_factory.mktemp('upgrade')}/kaadi.sqlite3"
    with Server(url) as old:
        rooms = [Party(old, **SETTINGS) for _ in range(5)]
        playing, finished, unknown, lacking, stranded = rooms
        assert [trail(party) for party in rooms] == [0] * 5
        for party in (finished, unknown, lacking):
            party.finish()
        replay = replay_of(old, finished)
        for party in rooms:
            party.close()
        old.stop()
        for party in (unknown, stranded):
            set_version(old, party, 0)
        forget_two_rules(old, lacking)
    with Server(url, command=NEXT_RELEASE) as new:
        yield SimpleNamespace(
            server=new,
            playing=playing,
            finished=finished,
            unknown=unknown,
            lacking=lacking,
            stranded=stranded,
            replay=replay,
        )


@pytest.fixture(autouse=True)
def players_know_the_new_rules(site, monkeypatch):
    """The tests' players choose their moves with the engine's bots."""
    monkeypatch.setitem(GAMES, "elewenjewe", next_release.GAME)


def stored_version(server, party):
    [(version,)] = server.query(f"SELECT rules_version FROM parts WHERE id = '{party.match_id}'")
    return version


def test_a_match_in_play_goes_on_under_its_own_version(site):
    server, party = site.server, site.playing
    before = party.host.view
    party.reconnect(server)

    assert party.host.view == before
    assert trail(party) == 0
    scores = party.finish()["scores"]
    assert replayed_scores(server, party) == scores
    assert stored_version(server, party) == 1


def test_a_finished_match_replays_as_before_and_the_next_has_the_new_rule(site):
    server, party = site.server, site.finished
    before = party.host.view
    party.reconnect(server)
    assert party.host.view == before
    assert replay_of(server, party) == site.replay

    party.start()
    assert trail(party) == 1
    scores = party.finish()["scores"]
    assert replayed_scores(server, party) == scores
    assert stored_version(server, party) == 2


def test_a_room_opens_although_its_last_match_has_an_unknown_version(site):
    server, party = site.server, site.unknown
    path, totals = f"/api/matches/{party.match_id}", party.host.view["totals"]
    party.reconnect(server)
    party.catch_up()

    for socket in party.sockets:
        assert (socket.room["match_id"], socket.room["match"], socket.state) == (None, None, None)
    assert server.http.get(path).json()["totals"] == totals
    for end in ("rounds/1", "export"):
        answer = server.http.get(f"{path}/{end}")
        assert (answer.status_code, answer.json()["code"]) == (410, "replay_retired")

    party.start()
    assert trail(party) == 1


def test_a_match_in_play_of_an_unknown_version_is_logged_and_kept(site):
    server, party = site.server, site.stranded
    before = party.host.view
    assert "Traceback" not in server.log

    assert party.players[0].connect(party.code, server).close_code() == 1011
    assert "UnknownVersion" in server.log

    set_version(server, party, 1)
    server.stop()
    server.forget_log()
    server.start()
    party.reconnect(server)
    assert party.host.view == before


def test_a_house_rule_that_was_not_stored_has_its_default_everywhere(site):
    server, party = site.server, site.lacking
    expected = party.host.room["rules"] | {"three_handed": False}
    match_path, headers = f"/api/matches/{party.match_id}", party.players[0].headers

    def get(path):
        answer = server.http.get(path, headers=headers)
        assert answer.status_code == 200, path
        return answer

    # These read the database, since nobody has opened the room yet.
    get(f"/rules/elewenjewe?room={party.code}")
    assert get(f"/api/rooms/{party.code}").json()["rules"] == expected
    assert get(match_path).json()["rules"] == expected
    assert get(f"{match_path}/export").json()["rules"] == expected
    assert [each["rules"] for each in get("/api/matches").json()["items"]] == [expected]

    party.reconnect(server)
    room = party.host.room
    assert room["rules"] == room["match"]["rules"] == expected
    party.host.do("configure", rules=expected)
    party.catch_up()
    assert party.host.room["rules_revision"] == room["rules_revision"]


def test_the_house_rules_decide_how_many_a_room_seats(site):
    party = Party(site.server, start=False, rules={"three_handed": True})
    host = party.host
    party.sockets[1].do("ready")
    assert len(host.room["seats"]) == 3
    assert host.send("start")["params"] == {"least": 3}

    host.do("add_bot", level="easy")
    assert host.refusal("add_bot", level="easy") == "table_full"
    host.do("configure", rules={})
    host.do("add_bot", level="easy")
    assert host.refusal("configure", rules={"three_handed": True}) == "too_many_players"

    host.do("remove_bot", seat=3)
    host.do("configure", rules={"three_handed": True})
    party.start()
    assert len(host.view["totals"]) == 3
