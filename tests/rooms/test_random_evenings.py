"""Random seat, host and identity commands, with restarts. The room goes on, and its sums agree."""

from collections import Counter
from random import Random

import pytest

from app.ledger.lookup import find_part
from app.ledger.standings import room_tables
from app.ledger.tally import read_tally
from tests.harness.effort import effort
from tests.harness.ledger import merge, stored
from tests.harness.memory import MemoryServer
from tests.rooms.crowd import Crowd
from tests.rooms.evening import Evening


@pytest.mark.parametrize("seed", range(effort(4, slow=400)))
def test_a_room_can_always_go_on_and_its_sums_agree(seed, caplog):
    with MemoryServer(seed=seed) as server:
        crowd = Crowd(server, Random(seed))
        for _ in range(150):
            crowd.do_anything()
            if not crowd.has_news:
                check_seats(crowd)
        crowd.poll()
        check_seats(crowd)
        crowd.get_a_round_played()
        check_sums(crowd)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


def check_seats(crowd):
    room = crowd.room
    if room is None:
        return
    people = [seat["id"] for seat in room["seats"] if seat and seat["id"]]
    expected = [*people, *(each["id"] for each in room["queue"])]
    assert len(set(expected)) == len(expected)
    placed = [each for each in (*room["seats"], *room["queue"]) if each]
    phones = {each.get("phone", each)["id"] for each in placed}
    assert {*phones, room["owner"], *room["hosts"]} <= {*crowd.living, None}
    assert (room["host"] in people and room["owner"]) if people else room["host"] is None
    if not crowd.is_playing:
        assert None not in room["seats"] or not any(each["connected"] for each in room["queue"])
        return
    found = crowd.server.run(find_part(crowd.server.database, room["match_id"]))
    players = [(each.id, each.bot) for each in found.record().players]
    assert players == [(seat["id"], seat["bot"]) for seat in room["seats"]]
    assert all(players[found.part.held[each]][0] == each for each in people)


def check_sums(crowd):
    """The tally, the matches and the standings agree with what a spectator saw."""
    server, seen = crowd.server, crowd.points_seen()
    # Days pass in a slow game, and so do its sittings.
    for period in ("season", "all") if crowd.is_slow else ("sitting", "season", "all"):
        lines = server.run(read_tally(server.database, 1, period)).items
        assert totals((p.id, p.points) for game in lines for p in game.players) == seen

    def credited(records):
        rounds = (pair for r in records for pair in zip(r.counted_for, r.scores, strict=True))
        return totals(each for ids, scores in rounds for each in zip(ids, scores, strict=True))

    records = [stored(server, id) for (id,) in server.query("SELECT id FROM parts")]
    records = [record for record in records if not record.practice]
    assert credited(records) == seen
    tables = server.run(room_tables(server.database, 1))
    finished = credited(
        record for record in records if (record.evening or record).status == "finished"
    )
    finished.pop(None, None)
    assert totals((p.id, p.points) for table in tables for p in table.players) == finished


def totals(scores):
    sums = Counter()
    for player_id, points in scores:
        sums[player_id] += points
    return {player_id: points for player_id, points in sums.items() if points}


@pytest.mark.parametrize("sitters", ["Bisi", "Chala", "Bisi Chala", "Chala Bisi"])
def test_two_identities_that_left_and_merged_sit_before_the_room_hears(server, sitters):
    evening = Evening(server, "Ada Bisi Chala", rounds=1)
    for name in ("Bisi", "Chala"):
        evening[name].do("leave")
    merge(server, evening.id("Chala"), evening.id("Bisi"))
    for name in sitters.split():
        evening[name].do("sit")

    evening.go_offline("Chala")
    evening.restart()
    seat = evening["Bisi"].seat
    assert seat == (2 if sitters == "Chala" else 1)
    evening["Bisi"].do("leave")
    evening["Bisi"].do("sit")
    totals = evening.play_round()["totals"]
    lines = stored(server, evening.room["match_id"]).lines
    assert [(each.seat, each.points) for each in lines if each.id == evening.id("Bisi")] == [
        (seat, totals[1] + totals[2])
    ]
