"""A tournament's table in memory, with a clock that the test moves."""

from datetime import timedelta

import pytest

from app.rooms.state.lobby import Fixture
from app.rooms.state.settings import Settings
from app.tournaments.table_rooms import open_tables
from tests.harness.memory import MemoryParty, MemoryServer
from tests.tournaments.night import play_out


def open_table(server, party, *, settles_ties=False):
    """For the party's players, in the ledger of its room."""
    [(room_id,)] = server.query(f"SELECT id FROM rooms WHERE code = '{party.code}'")
    now, settings = server.database.now(), Settings.chosen("elewenjewe", {"rounds": 1})
    times = {"starts_by": now + timedelta(minutes=3), "passes_until": now}
    kind = {"settles_ties": settles_ties, "real_cards": False}
    fixture = Fixture(room_id=room_id, room_code=party.code, **times, **kind)

    async def opening():
        async with server.database.write() as connection:
            line_up = [each.id for each in party.players]
            return await open_tables(connection, settings, fixture, [line_up], now)

    [table_id] = server.run(opening())
    return server.query(f"SELECT code FROM rooms WHERE id = {table_id}")[0][0]


def test_a_stand_in_plays_after_three_minutes_until_its_player_comes():
    with MemoryServer() as server:
        party = MemoryParty(server, start=False)
        code = open_table(server, party)
        early = party.players[0].join(code)
        server.wait(179)
        early.catch_up()
        assert early.room["match"] is None
        server.wait(10)
        early.catch_up()
        assert early.room["seats"][1]["away"]
        assert any(each.get("stand_in") for each in early.of_type("state"))
        late = party.players[1].join(code)
        assert (late.seat, late.room["seats"][1]["away"]) == (1, False)


def let_pass(server, seconds):
    """With the look at its alarms that a node takes every second."""
    for _ in range(seconds):
        server.wait(1)
        server.run(server.hub.wake_due_rooms())


def statuses(server):
    return [status for (status,) in server.query("SELECT status FROM matches")]


@pytest.mark.parametrize("looks_in", [False, True])
def test_stand_ins_play_out_a_table_that_nobody_comes_to_even_across_a_restart(looks_in):
    with MemoryServer() as server:
        party = MemoryParty(server, start=False)
        code = open_table(server, party)
        if looks_in:
            party.players[0].join(code).close()
        let_pass(server, 179)
        assert statuses(server) == []
        let_pass(server, 15)
        assert statuses(server) == ["playing"]
        server.restart()
        let_pass(server, 200)
        assert statuses(server) == ["finished"]
        assert server.query("SELECT count(wake_at) FROM rooms") == [(0,)]
        assert not server.hub.rooms


def test_a_table_waits_for_someone_who_took_over_and_lost_their_signal():
    with MemoryServer() as server:
        party = MemoryParty(server, start=False)
        code = open_table(server, party)
        let_pass(server, 190)
        late = party.players[0].join(code)
        assert [each["away"] for each in late.room["seats"][:2]] == [False, True]
        late.close()
        moves = server.query("SELECT count(*) FROM journal")
        let_pass(server, 400)
        assert server.query("SELECT count(*) FROM journal") == moves
        assert statuses(server) == ["playing"]


def test_stand_ins_settle_a_knockouts_tie():
    # Its first deal ends level, until the bots' play changes.
    with MemoryServer(seed=1) as server:
        party = MemoryParty(server, start=False)
        for tables in range(1, 200):
            open_table(server, party, settles_ties=True)
            server.wait(183)
            server.call(server.hub.alarms.expect, server.database.now() - timedelta(minutes=1))
            server.run(server.hub.wake_due_rooms())
            server.wait(600)
            if server.query("SELECT count(*) FROM rounds")[0][0] > tables:
                break
        else:
            pytest.fail("No table played a further round.")
        assert statuses(server) == ["finished"] * tables


def test_a_knockout_table_plays_on_while_its_leaders_are_level():
    with MemoryServer() as server:
        party = MemoryParty(server, start=False)
        parent = party.code
        for _ in range(200):
            party.code = parent
            party.code = open_table(server, party, settles_ties=True)
            party.reconnect()
            party.catch_up()
            play_out(party)
            first, second = party.host.of_type("sheet")[-1]["lines"]
            assert (first["result"], second["result"]) == ("won", "lost")
            if len(first["scores"]) > 1:
                break
        assert first["scores"][0] == second["scores"][0]
        assert "further_round" in [each["code"] for each in party.host.of_type("notice")]
