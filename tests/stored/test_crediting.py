"""Matches that the first release stored are credited to people as they are migrated."""

from types import SimpleNamespace

from tests.harness.sql import query
from tests.stored.make_dumps import restore
from tests.stored.test_dumps import CENTURY


def test_stored_rounds_go_to_those_who_played_them(start_server, database_url):
    recorded = restore("0001", database_url)
    ada = SimpleNamespace(headers={"Authorization": f"Bearer {recorded['token']}"})

    def sql(statement):
        return query(database_url, statement)

    # The dump's match in which seat 2 was left to a bot gains a second round, a day later, and a
    # newcomer who took that seat for it.
    [(match, leaver)] = sql("SELECT match_id, from_player_id FROM handovers")
    [(code,)] = sql(f"SELECT code FROM rooms WHERE match_id = '{match}'")
    [(score,)] = sql(f"SELECT score FROM round_scores WHERE match_id = '{match}' AND seat = 2")
    new, theirs = "N" * 14, f"match_id = '{match}' AND player_id = '{leaver}'"
    for statement in (
        f"INSERT INTO players SELECT '{new}', 'ፀሐይ', 'ፀሐይ', started_at, NULL, NULL "
        f"FROM matches WHERE id = '{match}'",
        f"INSERT INTO handovers VALUES ('{match}', 1, 2, 2, NULL, 'normal', '{new}', NULL)",
        f"UPDATE match_seats SET player_id = '{new}', bot = NULL "
        f"WHERE match_id = '{match}' AND seat = 2",
        "INSERT INTO round_scores SELECT match_id, 2, seat, 1, total + 1, 0, false, last_seq + 1 "
        f"FROM round_scores WHERE match_id = '{match}'",
        "UPDATE matches SET last_seq = last_seq + 1, ended_at = '2090-01-01 00:00:00.000000' "
        f"WHERE id = '{match}'",
        f"INSERT INTO match_players SELECT match_id, '{new}', seat, room_id, game, started_at, "
        f"total + 1, won, doubles FROM match_players WHERE {theirs}",
        f"UPDATE match_players SET total = NULL, won = NULL, doubles = NULL WHERE {theirs}",
        f"INSERT INTO friends SELECT player_id, '{new}', met_at, 'ፀሐይ' FROM friends "
        f"WHERE friend_id = '{leaver}'",
        f"INSERT INTO friends SELECT '{new}', friend_id, met_at, name_key FROM friends "
        f"WHERE player_id = '{leaver}'",
        *(
            f"UPDATE {table} SET player_id = '{new}', points = points + 1 "
            f"WHERE player_id = '{leaver}'"
            for table in ("standings", "room_standings")
        ),
    ):
        sql(statement)

    server = start_server(database_url, timings={"idle_match": CENTURY})

    def get(path):
        return server.http.get(path, headers=ada.headers).raise_for_status().json()

    def points(path):
        lines = get(f"/api/rooms/{code}/{path}")["items"][0]["players"]
        return {line["id"]: line["points"] for line in lines if line["id"] in (leaver, new)}

    record = get(f"/api/matches/{match}")
    assert [row[2] for row in record["counted_for"]] == [leaver, new]
    assert [each["move"] for each in record["handovers"]] == [None, None]
    assert points("standings") == points("tally?period=season") == {leaver: score, new: 1}
    assert points("tally?period=sitting") == {new: 1}
    own = sql(f"SELECT player_id, points FROM results WHERE player_id IN ('{leaver}', '{new}')")
    assert dict(own) == {leaver: score, new: 1}
    assert set(sql(f"SELECT name_key FROM friends WHERE friend_id = '{new}'")) == {("ጸሀይ",)}
