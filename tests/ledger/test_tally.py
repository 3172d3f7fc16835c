"""The tally, the standings, the list and the exports tell one story, on both databases."""

from collections import Counter

from app.platform import limits
from tests.identity.test_identity import merge
from tests.ledger.matches import gather, ids, items, let_win, people, refusal
from tests.ledger.oracle import check_player, check_room, check_winners, credits, sheet


def points(player, code, period="all"):
    [item] = player.get(f"/api/rooms/{code}/tally", period=period)["items"]
    return {line["id"]: line["points"] for line in item["players"]}


def test_a_replaced_player_keeps_their_points_everywhere(each_server):
    ada, bisi, chala = people(each_server, "Ada", "=Bisi", "Chala")
    party = gather([ada, bisi], bots=["easy"], rounds=2)
    party.play_until(lambda view: view["round"] == 2)
    party.sockets.pop().do("leave")
    party.sockets.append(chala.join(party.code))
    party.host.do("hand_over", seat=1, player_id=chala.id)
    party.catch_up()
    first, second = party.finish()["scores"]

    played = {ada.id: first[0] + second[0], bisi.id: first[1], chala.id: second[1]}
    played[None] = first[2] + second[2]
    for period in ("sitting", "season", "all"):
        assert points(ada, party.code, period) == played
    for player in (ada, bisi, chala):
        [row] = sheet(player, "/api/players/me/matches.csv")
        assert int(row["total"]) == check_player(player)[0]["points"] == played[player.id]
        beaten = "replaced" if player is bisi else "lost"
        assert row["result"] == ("won" if played[player.id] == max(played.values()) else beaten)
    check_winners(ada, party.code)
    check_room(ada, party.code)

    party.host.do("new_season", key="season")
    party.host.do("adjust", key="book", player_id=bisi.id, points=-3, note="=1+1")
    rows, exported = sheet(chala, f"/api/rooms/{party.code}/tally.csv"), Counter()
    for row in rows:
        exported[row["player_id"] or None] += int(row["points"] or 0)
    assert dict(exported) == points(ada, party.code) == played | {bisi.id: first[1] - 3}
    entry = {"kind": "adjustment", "name": "'=Bisi", "note": "'=1+1", "entered_by": "Ada"}
    assert rows[0].items() >= entry.items()
    assert points(ada, party.code, "season") == {bisi.id: -3}


def test_after_a_merge_the_list_has_the_result_that_is_counted(each_server):
    guest, ada = people(each_server, "Guest", "Ada")
    party = gather([guest, ada])
    let_win(party, 1)

    merge(guest, ada)

    [match], [standing] = items(ada), check_player(ada)
    assert ([line["result"] for line in match["lines"]], standing["wins"]) == (["won"], 1)
    total = sum(score for _, score, _ in credits(match))
    assert points(ada, party.code) == {ada.id: total} == {ada.id: standing["points"]}


def test_a_line_is_passed_on_in_one_room_only(start_server, database_url):
    server = start_server(database_url, timings={"seat_absence": 0})
    ada, old, new, phone = people(server, "Ada", "Bisi", "Bisi", "Phone")
    elsewhere, party = gather([ada, old]), gather([ada, old])
    elsewhere.finish()
    earlier = party.finish()["totals"][1]
    party.host.do("adjust", key="book", player_id=old.id, points=5, note="Book")
    party.host.do("configure", rules={"rounds": 2})
    party.start()
    party.play_until(lambda view: view["round"] == 2)
    party.sockets.pop().close()
    party.host.until(lambda: not party.host.room["seats"][1]["connected"])
    party.sockets.append(new.join(party.code))

    party.host.do("pass_on", former_id=old.id, player_id=new.id)
    party.catch_up()
    played = earlier + party.finish()["totals"][1]

    def check(heir):
        assert points(ada, party.code).keys() == {ada.id, heir.id}
        assert points(ada, party.code)[heir.id] == played + 5
        counted = {row[1] for match in items(ada, room=party.code) for row in match["counted_for"]}
        assert counted == {heir.id}
        [table] = ada.get(f"/api/rooms/{party.code}/standings")["items"]
        places = {each["id"]: (each["matches"], each["points"]) for each in table["players"]}
        assert (places.keys(), places[heir.id]) == ({ada.id, heir.id}, (2, played))
        assert points(ada, elsewhere.code).keys() == {ada.id, old.id}
        assert (ids(heir), len(ids(old))) == ([party.match_id], 3)

    check(new)
    merge(new, phone)
    check(phone)


def test_namesakes_have_the_same_numbers_on_every_screen(server):
    first, second, host = people(server, "Ada", "Ada", "Bisi")
    party = gather([host, first, second], bots=["easy"])
    party.finish()
    party.host.do("remove_bot", seat=3)
    party.sockets[1].do("leave")
    party.sockets[1].do("sit", seat=3)
    party.start()
    party.finish()

    room = f"/api/rooms/{party.code}"
    screens = [
        *(match["lines"] for match in items(host)),
        *(table["players"] for table in host.get(f"{room}/standings")["items"]),
        host.get(f"{room}/tally")["items"][0]["players"],
        items(host, "/api/players/me/friends"),
    ]
    for screen in screens:
        names = {person["id"]: person["name"] for person in screen}
        assert (names[first.id], names[second.id]) == ("Ada", "Ada (2)")


def test_namesakes_on_different_pages_of_friends_are_told_apart(server):
    [ada] = people(server, "Ada")
    for _ in range(limits.FRIENDS_PER_PAGE // 4 + 1):
        gather([ada, *people(server, *"BCDE")]).close()

    names = [friend["name"] for friend in items(ada, "/api/players/me/friends")]
    assert len(set(names)) == len(names) > limits.FRIENDS_PER_PAGE


def test_every_opponent_has_columns(server):
    six = people(server, *"ABCDEF")
    gather(six, six_players=True).close()

    [row] = sheet(six[0], "/api/players/me/matches.csv")
    assert list(row)[14:] == [
        *("opponent_4", "opponent_4_total", "opponent_5", "opponent_5_total"),
        *("practice", "link", "real_cards"),
    ]
    assert [row[f"opponent_{n}"] for n in range(1, 6)] == list("BCDEF")


def test_search_takes_words_rooms_names_and_amharic_as_it_sounds(each_server):
    ada, kemi, haile, other = people(each_server, "Ada", "Kẹ́mi Adéọlá-Williams", "ኃይሌ ሥዩም ፀሐይ", "X")
    with_kemi, with_haile = gather([ada, kemi]), gather([ada, haile])
    with_haile.host.do("set_table", name="Ọjọ́ Ẹtì club")

    for typed in ("kemi williams", "Williams Kemi"):
        assert ids(ada, q=typed) == [with_kemi.match_id]
    for typed in ("ሀይሌ", "ሃይሌ ስዩም", "ጸሀይ", "ojo eti", "club"):
        assert ids(ada, q=typed) == [with_haile.match_id]
    assert ids(ada, q="kemi smith") == ids(ada, q="ሁይሌ") == ids(other, q="club") == []


def test_a_tally_needs_a_rooms_code_and_a_known_period(server):
    [ada] = people(server, "Ada")
    tally = f"/api/rooms/{ada.make_room()}/tally"

    assert server.http.get(tally).json()["items"] == []
    assert refusal(server.http.get(tally, params={"period": "week"})) == (422, "bad_request")
    for part in ("tally", "tally.csv"):
        assert refusal(server.http.get(f"/api/rooms/{'Z' * 12}/{part}")) == (404, "no_such_room")
