"""Replays and exports: all of a finished round, and nothing of any other."""

import csv
import hashlib
import io

import pytest

from app.ledger.routes.spreadsheet import as_text
from engine.games import GAMES
from engine.shuffle import Chance
from tests.ledger.matches import abandon, gather, people, refusal


def tables_in(replay):
    """The view, the events and all hands at each step."""
    view, hands = {}, None
    for step in replay["steps"]:
        view, hands = view | step["view"], step["hands"] or hands
        yield view, step["events"], hands


def test_a_replay_shows_what_each_seat_was_shown(server):
    for game in GAMES:
        ada, bisi = people(server, "Ada", "Bisi")
        party = gather([ada, bisi], game, rounds=2)
        party.finish("normal")
        party.catch_up()
        seen = [
            list({state["seq"]: state for state in reversed(socket.of_type("state"))}.values())
            for socket in party.sockets
        ]

        for seat, states in enumerate(seen):
            path = f"/api/matches/{party.match_id}/rounds"
            first, second = (list(tables_in(ada.get(f"{path}/{n}", seat=seat))) for n in (1, 2))
            assert second[0][0].items() <= first[-1][0].items()
            for (view, events, hands), state, *both in zip(
                reversed(first + second[1:]), states, *seen, strict=True
            ):
                assert view == dict.fromkeys(view) | state["view"]
                assert events == state["events"]
                assert hands == [each["view"]["hand"] for each in both]
        assert all(view["hand"] is None for view, *_ in tables_in(ada.get(f"{path}/1")))


@pytest.mark.parametrize("ending", ["playing", "finished", "abandoned"])
def test_an_unfinished_round_gives_nothing_away(each_server, ending):
    ada, bisi = people(each_server, "Ada", "Bisi")
    party = gather([ada, bisi], rounds=3)
    party.play_until(lambda view: view["round"] == 2)
    path = f"/api/matches/{party.match_id}"
    before = [ada.get(f"{path}/rounds/1", seat=0), ada.get(f"{path}/export")["rounds"]]
    for _ in range(4):
        party.step()
    if ending == "finished":
        party.host.do("end_match")
    elif ending == "abandoned":
        each_server.query(f"UPDATE matches SET status = 'abandoned' WHERE id = '{party.match_id}'")
    [(seed,)] = each_server.query(f"SELECT seed FROM parts WHERE id = '{party.match_id}'")
    addresses = [path, f"{path}/rounds/1", f"{path}/export", f"/m/{party.match_id}"]
    told = "".join(each_server.http.get(address).text for address in addresses)

    assert [ada.get(f"{path}/rounds/1", seat=0), ada.get(f"{path}/export")["rounds"]] == before
    assert refusal(ada.request("GET", f"{path}/rounds/2")) == (404, "round_not_over")
    assert Chance(seed, 1).seed().hex() in told
    for secret in (seed.hex(), Chance(seed, 2).seed().hex(), party.code):
        assert secret not in told


def test_an_export_has_every_deal_of_a_round_with_the_hash_that_was_shown(server):
    ada, bisi = people(server, "Ada", "Bisi")
    party = gather([ada, bisi], "conquer")
    party.play_until(lambda view: view["phase"] == "look")
    for socket, move in zip(
        party.sockets, ({"type": "monte"}, {"type": "vote", "agree": True}), strict=True
    ):
        party.catch_up()
        socket.do("move", seq=socket.state["seq"], move=move)
    party.catch_up()
    view = party.finish("normal")
    shown = [state["view"]["seed_hash"] for state in party.host.of_type("state")]

    answer = server.http.get(f"/api/matches/{party.match_id}/export")
    export = answer.json()

    assert "attachment" in answer.headers["content-disposition"]
    [round] = export.pop("rounds")
    assert export == ada.get(f"/api/matches/{party.match_id}")
    hashes = [hashlib.sha256(bytes.fromhex(deal["seed"])).hexdigest() for deal in round["deals"]]
    assert hashes == [deal["seed_hash"] for deal in round["deals"]]
    assert hashes == list(dict.fromkeys(filter(None, shown)))
    assert round["deals"][-1]["seed"] == view["last_round"]["details"]["seed"]
    for deal in round["deals"]:
        assert round["moves"][deal["move"] - 1]["move"] == {"type": "cut", "at": deal["cut_at"]}


def test_what_cannot_be_replayed_says_why(server):
    party = gather(people(server, "Ada", "Bisi"))
    party.finish()
    path = f"/api/matches/{party.match_id}/rounds"
    refusals = {
        "0": (422, "bad_request"),
        "9" * 30: (404, "round_not_over"),
        "1?seat=2": (422, "no_such_seat"),
        "1?seat=-1": (422, "bad_request"),
    }
    assert {end: refusal(server.http.get(f"{path}/{end}")) for end in refusals} == refusals

    server.query(f"UPDATE parts SET rules_version = 0 WHERE id = '{party.match_id}'")
    assert refusal(server.http.get(f"{path}/1")) == (410, "replay_retired")


def test_my_history_opens_in_a_spreadsheet_with_names_as_text(server):
    ada, *others = people(server, "Ada", "Ọláolúwa", '=SUM(1,2) "x"', "@home", "-5")
    party = gather([ada, *others])
    view, finished = party.finish(), party.match_id
    abandoned = abandon(gather([others[0], ada], "conquer"))

    content = ada.request("GET", "/api/players/me/matches.csv").content
    latest, first = csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""))

    assert content.startswith(b"\xef\xbb\xbf")
    assert ',"Ọláolúwa",' in content.decode()
    assert [latest["link"], first["link"]] == [f"{server.url}/m/{n}" for n in (abandoned, finished)]
    assert (latest["status"], latest["result"], latest["opponent_2"]) == ("abandoned", "", "")
    assert first["result"] == ("won" if 0 in view["winners"] else "lost")
    opponents = [f"opponent_{number}" for number in range(1, 5)]
    assert [first[each] for each in opponents] == ["Ọláolúwa", '\'=SUM(1,2) "x"', "'@home", "'-5"]
    totals = [first["total"], *(first[f"{each}_total"] for each in opponents)]
    assert list(map(int, totals)) == view["totals"]


@pytest.mark.parametrize("name", ["=1", "+1", "-1", "@a", "＝1", "\u200b=1", "\u200d +1"])
def test_no_way_to_start_a_formula_is_left(name):
    assert as_text(name) == f"'{name}"
