"""A long history is summed up again a few matches at a time after a merge."""

from app.identity import accounts
from app.ledger import summaries
from app.ledger.summaries import Summaries
from app.platform.database import Database
from tests.harness.sql import run
from tests.harness.waiting import until
from tests.ledger.matches import abandon, gather, ids, let_win, people
from tests.ledger.oracle import check_player, check_room, check_winners

SUMMARIES = ("results", "meetings", "friends")


def merge_and_stop(url, former, heir):
    async def merge():
        database = Database(url)
        async with database.write() as connection:
            await accounts.merge(connection, former.id, heir.id, database.now())
        await Summaries(database).catch_up(former.id)
        await database.close()

    run(merge())


def test_a_merge_that_the_server_died_in_is_finished_later(start_server, database_url, monkeypatch):
    server = start_server(database_url)
    former, heir, friend = people(server, "Ada", "Ada again", "Bisi")
    parties = [gather(each) for each in ([former, friend], [former, heir, friend], [heir, friend])]
    parties.append(gather([friend, former]))
    playing = gather([former, friend])
    for party in parties:
        let_win(party, 0)
        party.catch_up()
    server.kill()
    monkeypatch.setattr(summaries, "MATCHES_AT_ONCE", 1)

    merge_and_stop(database_url, former, heir)
    theirs = f"SELECT match_id FROM results WHERE player_id = '{former.id}'"
    assert server.query(theirs) == [(parties[0].match_id,)]

    server.start()
    until(lambda: not server.query(theirs), "the rest of the merge")
    assert set(ids(heir)) == {party.match_id for party in (playing, *parties)}
    assert check_player(heir)[0]["matches"] == 4
    check_player(friend)
    for party in parties:
        check_room(friend, party.code)
        check_winners(friend, party.code)
    kept = [sorted(map(repr, server.query(f"SELECT * FROM {table}"))) for table in SUMMARIES]
    assert former.id not in repr(kept)

    server.stop()
    for table in SUMMARIES:
        server.query(f"DELETE FROM {table}")
    server.query("UPDATE matches SET stale = true")
    server.start()
    assert [sorted(map(repr, server.query(f"SELECT * FROM {t}"))) for t in SUMMARIES] == kept


def test_the_latest_thirty_matches_move_before_the_answer(start_server, sqlite_url):
    server = start_server()
    former, heir = people(server, "Ada", "Ada again")
    party = gather([former], bots=["easy"])
    oldest = abandon(party)
    for _ in range(30):
        party.start()
        abandon(party)
    server.kill()

    merge_and_stop(sqlite_url, former, heir)
    theirs = f"SELECT match_id FROM results WHERE player_id = '{former.id}'"
    assert server.query(theirs) == [(oldest,)]
