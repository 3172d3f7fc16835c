"""Owners and hosts, and that nobody who is absent or idle holds the others up."""

import pytest

from tests.harness.memory import MemoryPlayer
from tests.rooms.evening import Evening

DAY = 24 * 3600
WEEK = 7 * DAY


@pytest.mark.parametrize("seconds", [121, WEEK])
def test_a_sixth_who_finds_five_offline_seats_sits_and_is_host(server, seconds):
    evening = Evening(server, "Ada Bisi Chala Dayo Eden", start=False)
    evening.go_offline("Ada Bisi Chala Dayo Eden")
    server.wait(seconds)

    evening.arrive("Femi").do("sit")

    assert not any(seat["ready"] for seat in evening.room["seats"])
    assert (evening.host, evening.seated[0]) == ("Femi", "Ada")
    evening.arrive("Gbenga").do("queue")
    evening["Gbenga"].do("ready")
    evening["Femi"].do("start", without_offline=True)
    assert evening.seated == ["Femi", "Gbenga"]


def test_ready_and_a_seat_outlast_a_short_absence_and_a_restart(server):
    evening = Evening(server, "Ada Bisi Chala Dayo Eden", start=False)
    server.wait(WEEK)
    evening.go_offline("Bisi")
    evening.restart()
    server.wait(119)
    assert evening.arrive("Femi").refusal("sit") == "table_full"
    assert evening.seat("Bisi")["ready"]


def test_a_host_who_is_off_sharing_the_link_is_waited_for(server):
    evening = Evening(server, "Ada", start=False)
    evening.go_offline("Ada")
    server.wait(600)
    evening.arrive("Bisi").do("sit")
    server.wait(59)
    assert evening.host == "Ada"


def test_the_owner_is_host_whenever_they_sit_and_cannot_be_shut_out(server):
    evening = Evening(server, "Ada Bisi Chala", start=False)
    evening["Ada"].do("make_host", player_id=evening.id("Chala"))
    evening.restart()
    assert evening.host == "Chala"
    for for_good in (True, False):
        refusal = evening["Chala"].refusal("remove", player_id=evening.id("Ada"), for_good=for_good)
        assert refusal == "cant_remove_owner"

    evening["Ada"].do("leave")
    assert evening["Chala"].refusal("make_host", player_id=evening.id("Ada")) == "host_needs_seat"
    evening.go_offline("Ada")
    evening["Chala"].do("lock")
    evening.arrive("Ada").do("sit")
    assert evening.host == "Ada"


def test_only_the_owner_passes_the_room_on(server):
    evening = Evening(server, "Ada Bisi", start=False)
    assert evening["Bisi"].refusal("make_owner", player_id=evening.id("Bisi")) == "not_owner"
    assert evening["Ada"].refusal("make_owner", player_id="nobody") == "not_here"
    evening["Ada"].do("make_owner", player_id=evening.id("Bisi"))
    assert (evening.room["owner"], evening.host) == (evening.id("Bisi"), "Bisi")
    evening["Bisi"].do("remove", player_id=evening.id("Ada"))


def test_a_name_is_changed_at_any_time_and_clears_no_ready(server):
    evening = Evening(server, "Ada Bisi", start=False, name="  Ọjọ́   Friday ")
    evening["Ada"].do("set_table", open_table=True)
    assert evening["Ada"].refusal("set_table", name="x" * 61) == "too_long"
    assert (evening.room["name"], evening.seat("Bisi")["ready"]) == ("Ọjọ́ Friday", True)
    assert server.query("SELECT name, name_key FROM rooms") == [("Ọjọ́ Friday", "ojo friday")]
    evening["Ada"].do("start")
    evening["Ada"].do("set_table", name="")
    assert server.query("SELECT name, name_key FROM rooms") == [(None, None)]


def test_the_room_says_what_the_last_match_was_played_under(server):
    evening = Evening(server, "Ada Bisi")
    evening["Ada"].do("end_match")
    assert evening.room["previous"] is None
    evening["Ada"].do("configure", game="conquer")
    evening["Ada"].do("configure", turn_seconds=30)
    assert evening.room["previous"].items() >= {"game": "elewenjewe", "turn_seconds": None}.items()


def test_the_last_match_is_described_in_the_same_terms_as_the_next(server):
    evening = Evening(server, "Ada Bisi")
    evening["Ada"].do("end_match")
    evening["Ada"].do("configure", turn_seconds=86_400)
    assert (evening.room["previous"]["slow"], evening.room["slow"]) == (False, True)
    before = {name: evening.room[name] for name in evening.room["previous"]}
    evening["Bisi"].do("ready")
    evening["Ada"].do("start")
    evening["Ada"].do("end_match")
    evening["Ada"].do("configure", hints=False)
    assert evening.room["previous"] == before


def test_someone_whose_seat_a_bot_keeps_gets_back_into_a_locked_room(server):
    evening = Evening(server, "Ada Bisi")
    evening.go_offline("Bisi")
    evening["Ada"].do("add_bot", level="easy", seat=1)
    evening["Ada"].do("lock")
    evening.restart()

    assert evening.arrive("Bisi").room["seats"][1]["kept_for"] == [evening.id("Bisi")]
    evening["Bisi"].do("sit")
    assert evening.seat("Bisi")["kept_for"] == []
    assert MemoryPlayer(server).connect(evening.code).close_code() == 4423


def test_anyone_ends_a_match_that_all_its_people_have_deserted(server):
    evening = Evening(server, "Ada Bisi")
    evening.go_offline("Ada Bisi")
    server.wait(3500)
    assert evening.arrive("Chala").refusal("end_match") == "not_host"
    server.wait(101)
    assert evening.room["deserted"]
    evening["Chala"].do("end_match")
    evening["Chala"].do("sit")
    assert evening.host == "Chala"


def test_a_nudge_that_is_not_answered_makes_the_seat_away(server):
    evening = Evening(server, "Ada Bisi")
    evening.step()
    [seat] = evening.anyone.view["waiting_on"]
    idler, watcher = evening.seated[seat], evening.arrive("Chala")

    for answers in (True, False):
        server.wait(59)
        assert watcher.refusal("nudge", seat=seat) == "cant_nudge"
        server.wait(1.1)
        assert evening.seat(idler)["can_nudge"]
        assert watcher.refusal("nudge", seat=1 - seat) == "cant_nudge"
        watcher.do("nudge", seat=seat)
        server.wait(59)
        watcher.do("nudge", seat=seat)
        assert evening.seat(idler).items() >= {"nudged": True, "away": False}.items()
        if answers:
            evening[idler].do("back")

    server.wait(3)
    assert evening.seat(idler).items() >= {"nudged": False, "away": True}.items()
    assert evening.anyone.state["stand_in"]


@pytest.mark.parametrize("turn_seconds", [None, 600])
def test_nobody_is_nudged_at_a_paused_table_or_under_a_clock(server, turn_seconds):
    evening = Evening(server, "Ada Bisi", turn_seconds=turn_seconds)
    evening.step()
    if turn_seconds is None:
        evening["Ada"].do("pause")
    server.wait(100)
    [seat] = evening.anyone.view["waiting_on"]
    assert evening["Ada"].refusal("nudge", seat=seat) == "cant_nudge"


def test_a_lobby_goes_on_without_a_host_who_walks_away_from_an_open_page(server):
    evening = Evening(server, "Ada Bisi Chala", start=False, turn_seconds=90)
    for answer in ({"kind": "back"}, {"kind": "set_table", "name": "Friday"}, None):
        server.wait(59)
        assert evening["Bisi"].refusal("nudge", seat=0) == "cant_nudge"
        server.wait(1.1)
        assert [evening.seat(name)["can_nudge"] for name in ("Ada", "Bisi")] == [True, False]
        evening["Bisi"].do("nudge", seat=0)
        server.wait(59)
        assert (evening.host, evening.seat("Ada")["nudged"]) == ("Ada", True)
        if answer:
            evening["Ada"].do(**answer)

    server.wait(1.1)
    assert (evening.host, evening.seat("Ada")["away"]) == ("Bisi", True)
    evening["Bisi"].do("start", without_offline=True)
    assert evening.seated == ["Bisi", "Chala"]


def test_a_host_is_nudged_only_for_someone_who_is_ready_and_may_come_back(server):
    evening = Evening(server, "Ada Bisi", start=False)
    evening["Bisi"].do("ready", ready=False)
    server.wait(100)
    assert evening["Bisi"].refusal("nudge", seat=0) == "cant_nudge"
    evening["Bisi"].do("ready")
    server.wait(61)
    evening["Bisi"].do("nudge", seat=0)
    server.wait(61)
    assert evening.host == "Bisi"

    evening["Ada"].do("ready")
    assert (evening.host, evening.seat("Ada")["away"]) == ("Ada", False)


def test_a_restart_forgets_nobodys_leaving(server):
    evening = Evening(server, "Ada Bisi")
    evening.go_offline("Ada Bisi")
    server.restart()
    server.wait(3500)
    server.restart()
    assert evening.arrive("Chala").refusal("end_match") == "not_host"
    server.wait(101)
    evening["Chala"].do("end_match")


def test_those_who_were_connected_when_the_server_stopped_have_two_minutes(server):
    evening = Evening(server, "Ada Bisi", start=False)
    server.call(server.hub.close)
    server.wait(WEEK)
    server.restart()
    evening.sockets.clear()
    evening.arrive("Ada")
    server.wait(119)
    assert evening.seat("Bisi").items() >= {"ready": True, "lapsed": False}.items()
    server.wait(2)
    assert evening.seat("Bisi").items() >= {"ready": False, "lapsed": True}.items()


@pytest.mark.parametrize("turn_seconds", [None, 3 * DAY])
def test_a_place_is_passed_on_as_soon_as_the_room_opens(server, turn_seconds):
    evening = Evening(server, "Ada Bisi", start=False, turn_seconds=turn_seconds)
    evening["Bisi"].do("leave")
    evening.go_offline("Ada Bisi")
    server.wait(3600)
    server.restart()
    evening.arrive("Phone")
    evening.arrive("Ada").do("pass_on", former_id=evening.id("Bisi"), player_id=evening.id("Phone"))


def test_a_slow_lobby_goes_on_ten_days_after_its_host_vanishes(server):
    evening = Evening(server, "Ada Bisi Chala", start=False, turn_seconds=DAY)
    evening.go_offline("Ada Bisi Chala")
    server.wait(9 * DAY)
    evening.arrive("Chala").close()
    evening.sockets.clear()
    assert evening.arrive("Bisi").refusal("start") == "not_host"
    server.wait(DAY + 1)
    evening["Bisi"].do("start", without_offline=True)
    assert evening.seated == ["Bisi", "Chala"]


def test_those_who_walked_away_are_still_away_when_the_match_ends(server):
    evening = Evening(server, "Ada Bisi Chala", rounds=1, turn_seconds=60)
    for name in ("Ada", "Chala"):
        evening.sockets.pop(name)
    evening.play_round()
    server.wait(61)
    assert [seat["absent"] for seat in evening.room["seats"][:3]] == [True, False, True]
    assert evening.host == "Bisi"
    evening["Bisi"].do("add_bot", level="easy")
    evening["Bisi"].do("start", without_offline=True)
    assert evening.seated == ["Bisi", "bot"]


def test_a_guest_who_walks_away_from_the_lobby_can_be_nudged_and_left_out(server):
    evening = Evening(server, "Ada Bisi Chala", start=False)
    evening["Chala"].do("ready", ready=False)
    server.wait(61)
    assert evening.room["unready"] == [evening.id("Chala")]
    evening["Ada"].do("nudge", seat=2)
    server.wait(61)
    evening["Ada"].do("start", without_offline=True)
    assert evening.seated == ["Ada", "Bisi"]


def test_an_owner_runs_an_evening_without_a_seat(server):
    evening = Evening(server, "Ada Bisi Chala", start=False)
    owner = evening["Ada"]
    owner.do("leave")
    assert evening.room["hosts"] == [evening.id("Bisi"), evening.id("Ada")]
    owner.do("configure", rules={"rounds": 2})
    owner.do("newcomers_knock")
    knocker = MemoryPlayer(server, "Dayo").connect(evening.code)
    assert evening["Ada"].of_type("knocks")[-1]["items"][0]["id"] == knocker.player.id
    assert owner.refusal("start") == "not_all_ready"
    evening["Chala"].do("ready")
    owner.do("start")
    evening.play_round()
    owner.do("end_match")
    for name in ("Bisi", "Chala"):
        owner.do("remove", player_id=evening.id(name), for_good=False)
        owner.do("add_bot", level="easy")
    assert owner.refusal("start") == "too_few_players"


def test_an_owner_with_no_seat_deals_no_absent_host_in(server):
    evening = Evening(server, "Ada Bisi Chala", start=False)
    evening["Ada"].do("leave")
    evening["Ada"].do("configure", rules={"rounds": 9})
    evening["Chala"].do("ready")
    evening.go_offline("Bisi")
    assert evening["Ada"].refusal("start") == "not_all_ready"
