"""A long history is merged a few matches at a time, and every sum is right after each step."""

from sqlalchemy import text

from app.identity import accounts
from app.identity.long_merges import LongMerges, take_step
from app.ledger import merging
from app.platform.database import Database
from tests.harness.sql import run
from tests.harness.waiting import until
from tests.ledger.matches import abandon, gather, ids, let_win, people
from tests.ledger.oracle import check_player, check_room

# Each pair must give the same rows: a stored sum, and that sum made afresh.
SUMS = {
    "SELECT room_id, line, points, rounds FROM tally_lines WHERE sitting = 0": (
        "SELECT room_id, player_id, sum(score), count(*) FROM round_scores GROUP BY 1, 2"
    ),
    "SELECT player_id, matches, points FROM standings WHERE matches > 0": (
        "SELECT player_id, count(*), sum(points) FROM match_players"
        " WHERE points IS NOT NULL GROUP BY 1"
    ),
}


def test_a_merge_that_the_server_died_in_is_finished_later(start_server, database_url, monkeypatch):
    server = start_server(database_url)
    former, heir, friend = people(server, "Ada", "Ada again", "Bisi")
    playing = gather([former, friend])
    parties = [gather(each) for each in ([former, friend], [former, heir, friend], [heir, friend])]
    parties.append(gather([friend, former]))
    for party in parties:
        let_win(party, 0)
        party.catch_up()
    server.kill()
    monkeypatch.setattr(merging, "MATCHES_AT_ONCE", 1)

    async def merge_a_part():
        database = Database(database_url)
        async with database.write() as connection:
            assert not await accounts.merge(connection, former.id, heir.id)
        for is_second in (False, True):
            assert not (is_second and await take_step(database, former.id))
            async with database.read() as connection:
                for pair in SUMS.items():
                    stored, afresh = [sorted(await connection.execute(text(q))) for q in pair]
                    assert stored == afresh
        await database.close()

    run(merge_a_part())
    theirs = f"SELECT match_id FROM match_players WHERE player_id = '{former.id}'"
    assert server.query(theirs) == [(parties[0].match_id,)]

    server.start()
    until(lambda: not server.query(theirs), "the rest of the merge")
    assert set(ids(heir)) == {party.match_id for party in (playing, *parties)}
    assert check_player(heir)[0]["matches"] == 4
    check_player(friend)
    for party in parties:
        check_room(friend, party.code)
    for pair in SUMS.items():
        stored, afresh = (sorted(server.query(each)) for each in pair)
        assert stored == afresh
    for table in ("friends", "meetings", "records", "room_standings", "standings"):
        assert former.id not in repr(server.query(f"SELECT * FROM {table}"))


def test_the_latest_thirty_matches_move_before_the_answer(start_server, sqlite_url):
    server = start_server()
    former, heir = people(server, "Ada", "Ada again")
    party = gather([former], bots=["easy"])
    oldest = abandon(party)
    for _ in range(30):
        party.start()
        abandon(party)
    server.kill()

    async def merge():
        database = Database(sqlite_url)
        async with database.write() as connection:
            assert not await accounts.merge(connection, former.id, heir.id)
        await LongMerges(database).carry_on(former.id)
        await database.close()

    run(merge())
    theirs = f"SELECT match_id FROM match_players WHERE player_id = '{former.id}'"
    assert server.query(theirs) == [(oldest,)]
