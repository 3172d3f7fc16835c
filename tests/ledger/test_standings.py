"""Standings, kept as matches end."""

from app.platform import limits
from tests.ledger.matches import abandon, gather, items, let_win, people, refusal
from tests.ledger.oracle import check_player, check_room


def test_standings_add_up_over_rematches_with_bots_apart(each_server):
    ada, other_ada, stranger = people(each_server, "Ada", "ada", "Chala")
    party = gather([ada, other_ada])
    for winner in (0, 0, 1, 0):
        let_win(party, winner)
        party.start()
    abandon(party)
    party.host.do("add_bot", level="easy")
    party.start()
    party.finish()
    party.host.do("remove_bot", seat=2)
    party.host.do("configure", game="conquer", rules={"rounds": 1})
    party.start()
    party.finish("normal")
    party.start()

    counted = [(each["game"], each["with_bots"], each["matches"]) for each in check_player(ada)]
    assert counted == [("conquer", False, 1), ("elewenjewe", False, 4), ("elewenjewe", True, 1)]
    assert check_player(ada)[1].items() >= {"wins": 3, "streak": 1, "best_streak": 2}.items()
    check_player(other_ada)
    for table in check_room(stranger, party.code):
        assert {place["name"] for place in table["players"]} == {"Ada", "ada (2)"}
    assert check_player(stranger) == []
    [room] = ada.get("/api/players/me/rooms")["items"]
    assert (room["code"], room["match_id"]) == (party.code, party.match_id)


def test_a_match_counts_for_everyone_who_played_a_round_of_it(start_server, database_url):
    each_server = start_server(database_url)
    ada, bisi, chala, dayo = people(each_server, "Ada", "Bisi", "Chala", "Dayo")
    party = gather([ada, bisi, chala], rounds=3)
    party.play_until(lambda view: view["round"] == 2)
    # A double game is too rare to wait for.
    each_server.query(f"UPDATE rounds SET is_double = true WHERE match_id = '{party.match_id}'")
    each_server.restart()
    party.reconnect()
    watching = dayo.join(party.code)
    for _ in (chala, bisi):
        party.sockets.pop().do("leave")
    party.host.do("hand_over", seat=2, player_id=dayo.id)
    party.host.do("end_match")
    watching.close()

    [match] = items(chala)
    changes = [
        (each["round"], each["seat"], each["former"]["name"], each["successor"]["name"])
        for each in match["handovers"]
    ]
    assert changes == [(2, 2, "Chala", "Ehoro"), (2, 1, "Bisi", "Anbessa"), (2, 2, "Ehoro", "Dayo")]
    assert [each["bot"] for each in match["players"]] == [None, "normal", None]
    assert (match["status"], match["with_bots"]) == ("finished", False)
    assert [len(check_player(each)) for each in (ada, bisi, chala, dayo)] == [1, 1, 1, 0]
    check_room(ada, party.code)


def test_friends_come_in_pages_latest_first(each_server):
    [ada] = people(each_server, "Ada")
    met = []
    while len(met) <= limits.FRIENDS_PER_PAGE:
        four = people(each_server, *"BCDE")
        gather([ada, *four]).close()
        met[:0] = sorted((each.id for each in four), reverse=True)

    assert len(ada.get("/api/players/me/friends")["items"]) == limits.FRIENDS_PER_PAGE
    assert [friend["id"] for friend in items(ada, "/api/players/me/friends")] == met


def test_standings_need_a_player_or_a_rooms_code(server):
    for part in ("standings", "friends", "rooms", "matches.csv"):
        assert refusal(server.http.get(f"/api/players/me/{part}")) == (401, "not_signed_in")
    assert refusal(server.http.get(f"/api/rooms/{'Z' * 12}/standings")) == (404, "no_such_room")
