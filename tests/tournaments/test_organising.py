"""What the organiser, the players and outsiders can do, on each kind of database."""

import asyncio
import csv
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.platform import limits
from app.platform.database import Database
from app.platform.errors import Refusal, RequestRefused
from app.rooms.state.settings import Settings
from app.tournaments.organising import Organising
from tests.admin.test_admin import admin
from tests.admin.test_sweep import age_everything, run_sweep
from tests.harness.client import Player
from tests.harness.push_service import PushService
from tests.harness.waiting import until
from tests.tournaments.night import Night, play_out

PAIRS = {"format": "league", "table_size": 2, "stages": 2}


def test_only_those_with_the_role_can_act(each_server):
    night = Night(each_server, 2)
    ada, bisi = night.people.values()
    making = ("POST", f"/api/rooms/{night.code}/tournaments")
    assert ada.request(*making, json=PAIRS).json()["code"] == "not_host"
    assert night.organiser.request(*making, json=PAIRS).json()["code"] == "tournament_under_way"
    assert night.refusal("PUT", "/entry", by=Player(each_server)) == "not_a_member"
    for request in (
        ("PUT", "/stages/1"),
        ("DELETE", ""),
        ("DELETE", f"/entry?player_id={bisi.id}"),
    ):
        assert night.refusal(*request, by=ada) == "not_organiser"
    assert night.refusal("PUT", "/stages/2") == "stage_not_over"
    night.do("PUT", "/organiser", player_id=ada.id)
    assert night.refusal("PUT", "/stages/1") == "not_organiser"
    night.do("PUT", "/stages/1", by=ada)
    night.do("PUT", "/organiser", player_id=night.organiser.id)
    night.do("DELETE")
    assert (night.board["status"], night.board["champions"]) == ("finished", [])
    assert night.refusal("PUT", "/entry", by=ada) == "tournament_over"
    assert ada.request("GET", "/api/tournaments/%00").status_code == 404


def test_a_table_is_its_rooms_and_nobody_there_can_change_it(each_server):
    night = Night(each_server, 0, PAIRS, rules={"rounds": 2})
    night.arrive("=Ada")
    ada, bisi = night.arrive("=Ada"), night.arrive("Bisi")
    for player in (ada, bisi):
        night.do("PUT", "/entry", by=player)
    [table] = night.seat(1)
    party = night.sit(table)
    members = ada.get(f"/api/rooms/{night.code}/members")["items"]
    shown = {each["id"]: (each["name"], each["colour"]) for each in members}
    assert [(each["name"], each["colour"]) for each in party.host.room["seats"]] == [
        shown[each] for each in table["players"]
    ]
    assert party.host.view["dealer"] == 0
    for command in ("end_match", "leave", "configure", "start", "queue"):
        assert party.host.refusal(command) == "tournament_table"
    assert party.host.refusal("take_back", seq=1) == "tournament_table"
    waited_for = party.on_turn().player
    [home] = waited_for.get("/api/players/me/memberships")["items"]
    assert (home["code"], home["your_turn"]) == (night.code, True)
    assert ada.request("GET", f"/r/{table['code']}").headers["location"] == f"/r/{night.code}"

    party.play_until(lambda view: view["last_round"])
    assert night.refusal("DELETE", "/stages/1/tables/1", by=ada) == "not_organiser"
    assert night.refusal("PATCH", "/stages/1/tables/1", real_cards=True) == "table_has_scored"
    night.do("DELETE", "/stages/1/tables/1")
    assert party.host.close_code() == 4001
    assert ada.join(table["code"]).room["match"]["status"] == "finished"
    [ended], [act] = night.tables, night.board["acts"]
    assert (ended["done"], ended["rounds"]) == (True, 1)
    assert (act["kind"], act["by"]) == ("ended_table", "Organiser")
    assert dict(zip(ended["players"], ended["points"], strict=True)) == night.tally()
    assert [each["status"] for each in ada.get("/api/matches")["items"]] == ["finished"]
    sheet = csv.DictReader(
        night.send("GET", "/ranking.csv").content.decode("utf-8-sig").splitlines()
    )
    assert {row["name"]: int(row["stage_1_points"]) for row in sheet} == {
        "'=Ada (2)": night.tally()[ada.id],
        "Bisi": night.tally()[bisi.id],
    }


def test_a_moved_player_and_a_latecomer_get_a_new_deal(each_server):
    night = Night(each_server, 4, PAIRS)
    first, second = night.seat(1)
    party = night.sit(first)
    mover, left_alone = second["players"]
    night.do("POST", "/stages/1/tables/1/players", player_id=mover)
    assert party.host.close_code() == 4001
    late = night.arrive()
    night.do("POST", "/stages/1/tables/1/players", player_id=late.id, swap_with=mover)
    [stage] = night.board["stages"]
    [table] = stage["tables"]
    assert (table["players"], stage["sitting_out"]) == (
        [*first["players"], late.id],
        [left_alone, mover],
    )
    stale = [night.people[each].join(second["code"]) for each in second["players"]]
    assert stale[-1].room["match"] is None
    play_out(night.sit(table))
    assert night.tally().keys() == {*table["players"]}
    assert [len(each["players"]) for each in night.seat(2)] == [2, 2]
    assert night.board["stages"][1]["sitting_out"][0] in table["players"]


def test_both_halves_of_a_swap_are_told(server):
    night = Night(server, 4, PAIRS)
    goes, comes = (night.people[table["players"][0]] for table in night.seat(1))
    night.do("POST", "/stages/1/tables/1/players", player_id=comes.id, swap_with=goes.id)
    told = [(act["player"], act["table"]) for act in night.board["acts"]]
    assert told == [(comes.name, 1), (goes.name, 2)]


def test_the_host_can_pick_any_entrant_of_a_full_tournament_from_the_members():
    assert limits.MEMBERS_LISTED > limits.ENTRANTS


def test_a_place_that_is_passed_on_or_merged_takes_its_seat_along(start_server, database_url):
    server = start_server(database_url, timings={"seat_absence": 0, "poll_interval": 0.1})
    night = Night(server, 2, PAIRS, rules={"rounds": 2})
    [table] = night.seat(1)
    lost, merged = (night.people[each] for each in table["players"])
    party = night.sit(table)
    party.play_until(lambda view: view["last_round"])
    heir, new = night.arrive("New phone"), Player(server, "Laptop")
    heirs_page = heir.join(night.code)
    night.organiser.join(night.code).do("pass_on", former_id=lost.id, player_id=heir.id)
    heirs_page.until(lambda: any(each["table"] for each in heirs_page.of_type("bulletin")))
    code = new.request("POST", "/api/players/me/transfer").json()["code"]
    merged.request("POST", "/api/passes/use", json={"code": code, "merge": True}).raise_for_status()
    night.people[new.id] = new
    [table] = night.tables
    assert table["players"] == [heir.id, new.id]
    assert {*night.board["contenders"]} == {heir.id, new.id}
    until(lambda: new.join(table["code"]).state["seat"] == 1)
    play_out(night.sit(table))
    [table] = night.tables
    assert table["rounds"] == 2
    assert night.tally() == dict(zip(table["players"], table["points"], strict=True))


def test_a_table_with_real_cards_is_scored_on_its_own_pad(each_server):
    wanted = {"format": "knockout", "table_size": 2, "real_cards": True}
    night = Night(each_server, 4, wanted, rules={"rounds": 1})
    first, second = night.seat(1)
    (ada, bisi), (chidi, dayo) = first["players"], second["players"]
    pad, other = night.people[ada].join(first["code"]), night.organiser.join(second["code"])
    level, won = {"scores": {ada: 26, bisi: 26}}, {"scores": {ada: 30, bisi: 22}}
    assert night.people[chidi].join(first["code"]).refusal("score_round", key="a", **won) == (
        "not_host"
    )
    wrong = {ada: 30, chidi: 22}
    assert pad.refusal("score_round", key="a", scores=wrong) == "tournament_table"
    assert pad.refusal("end_pad") == "tournament_table"
    tie = pad.do("score_round", key="a", **level)["answer"]["id"]
    assert [(each["rounds"], each["done"]) for each in night.tables] == [(1, False), (0, False)]
    assert other.refusal("strike", entry_id=tie) == "no_such_entry"
    last = pad.do("score_round", key="b", **won)["answer"]["id"]
    assert pad.refusal("score_round", key="c", **won) == "table_finished"
    assert pad.refusal("strike", entry_id=last) == "not_organiser"
    page = night.people[bisi].get(f"/api/rooms/{first['code']}/pad")
    assert [each["id"] for each in page["people"]] == [ada, bisi]
    assert page["fixture"] == {"room_code": night.code, "done": True}

    other.do("score_round", key="a", scores={chidi: 12, dayo: 40})
    night.do("PUT", "/organiser", player_id=chidi)
    assert pad.close_code() == 4001
    scores = {ada: 20, bisi: 32}
    night.people[chidi].join(first["code"]).do("score_round", key="c", scores=scores, corrects=last)
    assert night.tally() == {ada: 46, bisi: 58, chidi: 12, dayo: 40}
    night.do("PUT", "/stages/2", by=night.people[chidi])
    assert {*night.tables[0]["players"]} == {bisi, dayo}


def test_a_private_rooms_tournament_is_for_its_members(each_server):
    night = Night(each_server, 3, PAIRS)
    [table] = night.seat(1)
    host, stranger = night.organiser.join(night.code), Player(each_server)
    watching = stranger.join(table["code"])
    assert watching.room["spectators"][0]["id"] == stranger.id
    host.do("newcomers_knock")
    assert watching.close_code() == 4001
    assert night.refusal("GET", by=stranger) == "room_private"
    assert stranger.connect(table["code"]).close_code() == 4423
    assert stranger.request("GET", f"/api/rooms/{table['code']}/tally").status_code == 403
    assert stranger.request("GET", f"/api/rooms/{table['code']}/pad").status_code == 403
    for path in ("night", "night.ics", "tournaments"):
        assert stranger.request("GET", f"/api/rooms/{night.code}/{path}").status_code == 403
    assert night.refusal("GET", "/ranking.csv", by=stranger) == "room_private"
    pest = night.people[table["players"][0]]
    playing = pest.join(table["code"])
    host.do("remove", player_id=pest.id)
    assert playing.close_code() == 4001
    assert pest.connect(table["code"]).close_code() == 4403
    until(lambda: pest.id not in night.board["contenders"])

    other = night.people[table["players"][1]]
    playing = other.join(table["code"])
    admin(each_server, "close", night.code)
    assert playing.close_code() == 4001
    assert other.connect(table["code"]).close_code() == 4404
    admin(each_server, "reopen", night.code)
    assert other.join(table["code"]).room["you"] == other.id


def test_a_slow_table_begins_without_anyone_and_has_no_stand_in(start_server):
    server = start_server(timings={"table_wait": 0.1, "alarm_grace": 0.1, "poll_interval": 0.1})
    night = Night(server, 2, PAIRS, turn_seconds=24 * 3600)
    [table] = night.seat(1)
    until(lambda: night.tables[0]["match_id"])
    seats = night.organiser.join(table["code"]).room["seats"]
    assert [(each["connected"], each["away"]) for each in seats] == [(False, False)] * 2


def test_home_tells_a_slow_leagues_organiser_when_there_is_a_stage_to_seat(each_server):
    night = Night(each_server, 2, PAIRS, turn_seconds=24 * 3600)

    def are_told():
        people = night.organiser, *night.people.values()
        homes = (each.get("/api/players/me/memberships")["items"] for each in people)
        return [room["your_start"] for [room] in homes]

    for stage, has_next in ((1, True), (2, False)):
        night.seat(stage)
        assert not any(are_told())
        night.do("DELETE", f"/stages/{stage}/tables/1")
        assert are_told() == [has_next, False, False]


def test_those_who_are_not_looking_are_told_once_that_their_table_is_ready(start_server):
    with PushService() as push:
        server = start_server(env=push.env)
        night = Night(server, 3, PAIRS | {"table_size": 4})
        night.do("PUT", "/entry")
        absent, looking, withdrawn = night.people.values()
        phones = [push.subscribe(each) for each in (absent, looking, withdrawn, night.organiser)]
        night.do("DELETE", "/entry", by=withdrawn)
        looking.join(night.code)
        night.seat(1)
        night.seat(1)
        [told] = phones[0].wait_for(1)
        server.stop()
        assert [each.kinds for each in phones] == [["table"], [], [], []]
        assert told.body == "Your table in the tournament is ready."
        assert told.url == f"r/{night.code}"


def test_one_address_can_open_only_so_many_tables(start_server):
    server = start_server(env={"KAADI_RATE_LIMITS": "on"})
    night = Night(server, 0, PAIRS | {"stages": limits.STAGES})
    # Past the API, since two hundred arrivals would only make the test slow.
    ids = [f"P{number}" for number in range(limits.ENTRANTS)]
    server.query(f"""UPDATE tournaments SET entrants = '["{'", "'.join(ids)}"]'""")
    assert night.refusal("PUT", "/entry", by=night.arrive()) == "tournament_full"
    for opened in range(0, 2000, 100):
        if not night.send("PUT", f"/stages/{opened // 100 + 1}").is_success:
            break
        server.query("UPDATE tournament_tables SET is_ended = true")
    assert opened == limits.TABLES_PER_ADDRESS[0]
    assert server.query("SELECT count(parent_id) FROM rooms")[0][0] == opened


def test_planning_is_charged_even_if_the_stage_is_then_refused(start_server, postgres_url):
    night, spent = Night(start_server(postgres_url), 2, PAIRS), []

    def refuse(tables):
        raise Refusal.TOO_FAST()

    async def seat():
        database = Database(postgres_url, 60)
        organising = Organising(database, night.board["id"], night.organiser.id, 180, refuse)
        with pytest.raises(RequestRefused):
            await organising.seat_stage(1, Settings.chosen("elewenjewe", {}), spent.append)
        await database.close()

    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, seat()).result()
    assert sum(spent) > 0
    assert night.board["stages"] == []


def test_tables_are_swept_only_with_their_room(start_server, database_url):
    server = start_server(database_url)
    played, unplayed = Night(server, 4, PAIRS), Night(server, 2, PAIRS)
    first, second = played.seat(1)
    play_out(played.sit(first))
    played.sit(second).close()
    played.do("DELETE", "/stages/1/tables/2")
    unplayed.sit(unplayed.seat(1)[0]).close()
    played.organiser.make_room()
    before = played.board
    server.stop()
    age_everything(server)
    run_sweep(database_url)
    server.start()
    assert played.board == before
    assert played.organiser.get(
        f"/api/matches/{before['stages'][0]['tables'][0]['match_id']}/rounds/1"
    )
    assert played.organiser.join(second["code"]).room["match"]["status"] == "abandoned"
    assert server.http.get(unplayed.path).status_code == 404
    assert server.query("SELECT count(parent_id) FROM rooms")[0][0] == 2
