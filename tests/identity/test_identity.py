"""Renaming, carrying, merging and deleting an identity, with its rooms live."""

import csv
from concurrent.futures import ThreadPoolExecutor

from app.platform import limits
from tests.harness.waiting import until
from tests.ledger.matches import gather, ids, items, let_win, people, refusal
from tests.ledger.oracle import check_player, check_room

ME = "/api/players/me"


def new_pass(player, kind="transfer"):
    answer = player.request("POST", f"{ME}/{kind}")
    assert answer.status_code == 201, answer.text
    return answer.json()


def use(server, code, caller=None, **fields):
    headers = caller.headers if caller else {}
    answer = server.http.post("/api/passes/use", json={"code": code, **fields}, headers=headers)
    server.http.cookies.clear()
    return answer


def merge(former, heir):
    answer = use(heir.server, new_pass(heir)["code"], former, merge=True)
    assert answer.json()["id"] == heir.id, answer.text


def names(socket):
    return [player["name"] for player in socket.room["match"]["players"]]


def test_a_new_name_reaches_the_table_the_history_and_the_search(each_server):
    ada, bisi = people(each_server, "Ada", "Bisi")
    party = gather([ada, bisi])

    answer = bisi.request("PATCH", ME, json={"name": " Bísí  Ọlá "})

    assert answer.json() == {"id": bisi.id, "name": "Bísí Ọlá"}
    party.host.until(lambda: names(party.host) == ["Ada", "Bísí Ọlá"])
    assert items(ada, q="bisi ola")[0]["players"][1]["name"] == "Bísí Ọlá"
    for name, code in ((" ", "empty_text"), ("a\0", "bad_text"), ("a" * 33, "too_long")):
        assert refusal(bisi.request("PATCH", ME, json={"name": name})) == (422, code)


def test_a_transfer_link_works_once_and_no_preview_uses_it(each_server):
    [ada] = people(each_server, "Ada")
    replaced, link = new_pass(ada), new_pass(ada)
    page, _, secret = link["url"].partition("#")

    assert each_server.http.get(page).status_code == each_server.http.head(page).status_code == 200
    check = each_server.http.post("/api/passes/check", json={"code": link["url"]})
    assert check.json() == {"id": ada.id, "name": "Ada", "kind": "transfer"}
    assert secret not in str(each_server.query("SELECT * FROM passes"))
    assert refusal(use(each_server, replaced["code"])) == (404, "no_such_pass")

    with ThreadPoolExecutor(4) as devices:
        answers = list(devices.map(lambda _: use(each_server, secret), range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 404, 404, 404]
    [arrival] = [answer for answer in answers if answer.is_success]
    assert arrival.cookies["kaadi"] == arrival.json()["token"] != ada.token
    assert ada.get(ME)["id"] == arrival.json()["id"]


def test_a_transfer_link_expires(each_server):
    [ada] = people(each_server, "Ada")
    link = new_pass(ada)
    each_server.query(
        f"UPDATE passes SET expires_at = '2020-01-01 00:00:00' WHERE player_id = '{ada.id}'"
    )
    assert refusal(use(each_server, link["code"])) == (404, "no_such_pass")


def test_a_recovery_code_outlives_a_lost_phone_until_it_is_replaced(each_server):
    [lost] = people(each_server, "Ada")
    code, link = new_pass(lost, "recovery")["code"], new_pass(lost)["code"]

    token = use(each_server, f" {code.lower().replace('-', ' ')} ").json()["token"]
    found = {"Authorization": f"Bearer {token}"}
    assert each_server.http.delete(f"{ME}/other-devices", headers=found).status_code == 204

    assert refusal(lost.request("GET", ME)) == (401, "not_signed_in")
    assert refusal(use(each_server, link)) == (404, "no_such_pass")
    assert use(each_server, code).json()["id"] == lost.id
    assert each_server.http.post(f"{ME}/recovery", headers=found).status_code == 201
    for wrong in (code, "", "\0" * 20):
        assert refusal(use(each_server, wrong)) == (404, "no_such_pass")


def test_a_device_with_an_identity_must_choose(server):
    ada, guest = people(server, "Ada", "Guest")
    code = new_pass(ada)["code"]

    assert refusal(use(server, code, guest)) == (409, "already_signed_in")
    assert use(server, code, guest, merge=False).json()["id"] == ada.id
    assert guest.get(ME)["id"] == guest.id


def test_a_merge_joins_histories_and_carries_a_live_seat(each_server):
    first, second, ada, bisi = people(each_server, "First", "Second", "Ada", "Bisi")
    recovery = new_pass(first, "recovery")["code"]
    parties = []
    for company in ([first, bisi], [bisi, ada], [second, bisi, ada], [second, bisi]):
        parties.append(gather(company))
        let_win(parties[-1], 0)
    live = gather([bisi, second])
    live.play_until(lambda view: view["phase"] == "play")
    live.catch_up()
    hand = live.sockets[1].view["hand"]

    merge(first, second)
    merge(second, ada)

    assert live.sockets[1].close_code() == 4001
    live.sockets[1] = second.join(live.code)
    assert (live.sockets[1].room["you"], live.sockets[1].view["hand"]) == (ada.id, hand)
    let_win(live, 1)
    assert ids(ada) == ids(first) == [each.match_id for each in (live, *reversed(parties))]
    assert ids(bisi, opponent=first.id) == ids(ada)
    assert ids(bisi, q="second") == []
    assert check_player(ada)[0].items() >= {"matches": 5, "wins": 4, "streak": 3}.items()
    assert check_player(bisi)[0]["matches"] == 5
    for party in (*parties, live):
        check_room(bisi, party.code)
    assert use(each_server, recovery).json()["id"] == ada.id
    heirs = f"SELECT merged_into FROM players WHERE id IN ('{first.id}', '{second.id}')"
    assert each_server.query(heirs) == [(ada.id,), (ada.id,)]


def test_two_identities_at_one_live_table_keep_one_seat(each_server):
    guest, bisi, ada = people(each_server, "Guest", "Bisi", "Ada")
    party = gather([guest, bisi, ada])
    watching = party.sockets[1]

    merge(guest, ada)

    watching.until(lambda: names(watching) == ["Ada", "Bisi", "Ehoro"])
    party.close()
    party.sockets = [ada.join(party.code), bisi.join(party.code)]
    assert party.host.seat == 0
    party.finish()
    totals = party.host.view["totals"]
    assert check_player(ada)[0].items() >= {"matches": 1, "points": totals[0] + totals[2]}.items()
    check_player(bisi)


def test_the_csv_counts_the_same_seat_of_a_merged_pair_as_the_standings(server):
    guest, ada = people(server, "Guest", "Ada")
    let_win(gather([guest, ada]), 0)

    merge(guest, ada)

    [row] = csv.DictReader(ada.request("GET", f"{ME}/matches.csv").text.splitlines())
    [standing] = check_player(ada)
    assert (row["result"], int(row["total"])) == ("won", standing["points"])


def test_a_room_that_has_not_heard_of_a_merge_still_credits_the_heir(each_server):
    guest, bisi, ada = people(each_server, "Guest", "Bisi", "Ada")
    party = gather([bisi, guest])
    party.host.do("end_match")
    # As a merge leaves it, but with no `changed_at` for the room to learn from.
    each_server.query(f"UPDATE players SET merged_into = '{ada.id}' WHERE id = '{guest.id}'")

    party.start()
    party.finish()

    assert ada.id in ada.get(f"/api/matches/{party.match_id}")["counted_for"][0]
    each_server.query(f"UPDATE players SET changed_at = '2090-01-01' WHERE id = '{guest.id}'")
    until(lambda: len(ids(ada)) == 2, "the summaries")
    each_server.query(f"UPDATE players SET changed_at = NULL WHERE id = '{guest.id}'")
    assert ids(ada)[0] == party.match_id
    assert check_player(ada)[0]["matches"] == 1


def test_deleting_myself_leaves_my_friends_scores_whole(each_server):
    ada, bisi, leaver = people(each_server, "Ada", "Bisi", "Zewditu Leaving")
    party = gather([ada, bisi, leaver])
    party.finish()
    [before], standings = items(ada), check_player(ada)
    code = new_pass(leaver, "recovery")["code"]
    party.start()

    answer = leaver.request("DELETE", ME)

    assert answer.status_code == 204
    assert "Max-Age=0" in answer.headers["set-cookie"]
    party.host.until(lambda: names(party.host) == ["Ada", "Bisi", "Ehoro"])
    assert refusal(leaver.request("GET", ME)) == (401, "not_signed_in")
    assert refusal(use(each_server, code)) == (404, "no_such_pass")
    for person in (*before["players"], *before["lines"]):
        if person["id"] == leaver.id:
            person["name"] = None
    assert items(ada)[1] == before
    assert check_player(ada) == standings
    assert None in [place["name"] for place in check_room(ada, party.code)[0]["players"]]
    for table in ("players", "friends", "rooms"):
        assert "zewditu" not in str(each_server.query(f"SELECT * FROM {table}")).lower()


def test_guesses_at_passes_and_at_rooms_share_one_limit(start_server):
    server = start_server(env={"KAADI_RATE_LIMITS": "on"})
    ada, bisi = people(server, "Ada", "Bisi")
    right, room = new_pass(ada)["code"], bisi.make_room()
    wrong = [
        lambda: use(server, "Z" * 20),
        lambda: ada.request("GET", "/api/matches", params={"q": "Z" * 12}),
        lambda: ada.request("GET", "/api/matches", params={"room": "Z" * 12}),
    ]
    allowed = limits.WRONG_CODES_PER_ADDRESS[0]

    assert 429 not in [wrong[number % 3]().status_code for number in range(allowed)]
    assert [guess().status_code for guess in wrong] == [429] * 3
    assert refusal(use(server, right)) == (429, "too_many_guesses")
    assert ada.request("GET", "/api/matches", params={"q": room}).status_code == 429
