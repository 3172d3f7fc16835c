"""The queue, and tables that change their line-up between rounds."""

import pytest

from tests.harness.memory import MemoryServer
from tests.rooms.evening import Evening

FIVE = "Ada Bisi Chala Dayo Eden"


def dealer(evening):
    return evening.seated[evening.anyone.view["dealer"]]


@pytest.mark.parametrize("seed", range(4))
def test_a_latecomer_joins_the_rounds_that_are_left_and_the_deal_goes_on_round(seed):
    with MemoryServer(seed=seed) as server:
        evening = Evening(server, "Ada Bisi", open_table=True)
        first, last_dealer = evening.room["match_id"], dealer(evening)
        evening.arrive("Chala").do("queue")
        evening.play_round()

        for name, seat in [("Ada", 0), ("Bisi", 1), ("Chala", None)]:
            state = evening[name].state
            assert (state["seat"], state["view"]["phase"]) == (seat, "over")
            assert state["events"][-1]["type"] == "round_over"
        assert (evening.room["match_id"], evening.room["next_match"]) == (first, {"rounds": 3})
        evening.read()

        match, seated = evening.room["match"], evening.seated
        assert (match["status"], match["rules"]["rounds"], match["first_round"]) == (
            "playing",
            3,
            2,
        )
        assert (sorted(seated), evening.room["rules"]["rounds"]) == (["Ada", "Bisi", "Chala"], 4)
        assert dealer(evening) == seated[(seated.index(last_dealer) + 1) % 3] != "Chala"
        evening.step()
        view = evening["Ada"].view
        evening.restart()
        assert evening["Ada"].view == view


def test_a_restart_between_two_matches_shows_the_result_and_then_goes_on(server):
    evening = Evening(server, "Ada Bisi Chala", open_table=True)
    evening["Bisi"].do("leave", after_round=True)
    assert evening.seat("Bisi")["leaving"]
    ended = evening.play_round()

    evening.restart()
    server.wait(29)
    assert evening["Ada"].view == ended
    server.wait(1.1)
    assert (evening.room["match"]["status"], evening.seated) == ("playing", ["Ada", "Chala"])


def test_a_round_that_changes_nothing_ends_no_match(server):
    evening = Evening(server, "Ada Bisi", open_table=True)
    evening.arrive("Chala").do("queue")
    evening["Chala"].do("queue", waiting=False)
    evening["Bisi"].do("leave", after_round=True)
    evening["Bisi"].do("sit")
    assert evening.play_round()["phase"] == "cut"


def test_the_lowest_scorer_gives_way_and_on_a_tie_the_longest_seated(server):
    evening = Evening(server, FIVE, rounds=10, open_table=True, lowest_gives_way=True)
    evening.arrive("Femi").do("queue")
    by_arrival, ties = FIVE.split(), 0
    for _ in range(8):
        seated, [waiting] = evening.seated, evening.queue
        scores = dict(zip(seated, evening.play_round()["scores"][-1], strict=True))
        lowest = [name for name in by_arrival if scores[name] == min(scores.values())]
        ties += len(lowest) > 1

        assert evening.queue == lowest[:1]
        by_arrival = [*(name for name in by_arrival if name != lowest[0]), waiting]
        evening.restart()
        evening.read()
        assert sorted(evening.seated) == sorted(by_arrival)
    assert ties


def test_a_full_table_keeps_its_people_unless_they_lapse(server):
    evening = Evening(server, FIVE, open_table=True, turn_seconds=60)
    evening.arrive("Femi").do("queue")
    assert evening.play_round()["phase"] == "cut"
    evening.go_offline("Chala")
    evening.play_round()
    assert ("Femi" in evening.seated, "Chala" in evening.seated) == (True, False)


def test_someone_who_is_away_is_not_waited_for_again_in_the_next_match(server):
    evening = Evening(server, "Ada Bisi", open_table=True, turn_seconds=10)
    evening.arrive("Chala").do("queue")
    idler = evening.sockets.pop("Bisi")
    evening.play_round()
    evening.read()

    idler.catch_up()
    assert (idler.room["match"]["status"], evening.seat("Bisi")["away"]) == ("playing", True)


def test_a_bot_only_finishes_the_round_of_someone_who_left(server):
    evening = Evening(server, "Ada Bisi Chala Dayo", open_table=True)
    evening["Bisi"].do("leave")
    assert evening.seated == ["Ada", "bot", "Chala", "Dayo"]
    evening.play_round()
    evening.read()
    evening.play_round()

    evening["Chala"].do("leave")
    server.wait(31)
    assert (evening.seated, evening.room["match"]["first_round"]) == (["Ada", "Dayo"], 3)


def test_too_few_players_wait_for_another_until_the_host_calls_it_off(server):
    evening = Evening(server, "Ada Bisi", open_table=True)
    for name in ("Bisi", "Chala"):
        evening.step()
        evening[name].do("leave", after_round=True)
        evening.play_round()
        server.wait(300)
        assert evening.room["next_match"]
        if name == "Bisi":
            evening.arrive("Chala").do("queue")
            assert evening.room["match"]["rules"]["rounds"] == 3

    evening["Ada"].do("end_match")
    evening["Bisi"].do("sit")
    server.wait(60)
    assert (evening.room["next_match"], evening.room["match"]["status"]) == (None, "finished")


def test_at_other_tables_the_stored_queue_is_seated_for_the_rematch(server):
    evening = Evening(server, "Ada Bisi Chala", rounds=2)
    for name in ("Dayo", "Eden", "Dayo"):
        evening.arrive(name).do("queue")
    evening["Chala"].do("leave", after_round=True)
    evening.go_offline("Eden")
    evening.restart()
    server.wait(121)

    assert evening.play_round()["phase"] == "cut"
    assert (evening.seated, evening.queue) == (["Ada", "Bisi", "bot"], ["Dayo", "Eden"])
    evening.play_round()
    assert (evening.seat("Dayo")["ready"], evening.queue) == (True, ["Eden"])
    server.wait(3600)
    assert evening.queue == []


def test_start_can_go_on_without_the_offline_and_with_the_waiting(server):
    evening = Evening(server, "Ada Bisi Chala Dayo", start=False)
    evening["Ada"].do("add_bot", level="easy")
    evening["Bisi"].do("ready", ready=False)
    evening.go_offline("Bisi")
    for name in ("Eden", "Femi"):
        evening.arrive(name).do("queue")

    assert evening["Ada"].refusal("start", with_waiting=True) == "not_all_ready"
    assert evening.queue == ["Eden", "Femi"]
    evening["Ada"].do("start", without_offline=True, with_waiting=True)
    assert evening.seated == ["Ada", "Eden", "Chala", "Dayo", "Femi"]


def test_no_bot_plays_for_someone_who_leaves_before_the_next_matchs_first_cut(server):
    evening = Evening(server, "Ada Bisi", rounds=3, open_table=True)
    evening.arrive("Chala").do("queue")
    evening.play_round()
    evening.read()
    assert (evening.anyone.view["phase"], len(evening.seated)) == ("cut", 3)

    evening["Bisi"].do("leave")
    server.wait(1)

    assert sorted(evening.seated) == ["Ada", "Chala"]
    match = evening.room["match"]
    assert (match["status"], match["first_round"], match["rules"]["rounds"]) == ("playing", 2, 2)
    evening.restart()
    evening.play_round()
    assert server.query("SELECT count(*) FROM scores") == [(4,)]
