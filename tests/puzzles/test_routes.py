"""Puzzles over HTTP."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from engine import Match
from engine.games import GAMES
from tests.ledger.matches import abandon, gather, let_win, people, refusal, review_of
from tests.puzzles.solving import greedy_move, right_moves

DAILY, NEXT = "/api/puzzles/daily", "/api/puzzles/next"


def post(player, puzzle, what="try", **body):
    return player.request("POST", f"/api/puzzles/{puzzle['id']}/{what}", json=body)


def tried(player, puzzle, *moves):
    return post(player, puzzle, moves=moves).raise_for_status().json()


@pytest.mark.parametrize("game", GAMES)
def test_a_date_has_one_puzzle_however_many_ask_at_once(server, game):
    def ask(player):
        return player.get(DAILY, game=game, date="2024-01-02")

    ada, *others = people(server, "Ada", "Bisi", "Chala")
    with ThreadPoolExecutor() as threads:
        first, *rest = threads.map(ask, [ada, *others])
    assert rest == [first] * 2
    assert first == ada.get(f"/api/puzzles/{first['id'].lower()}")
    assert (first["date"], first["level"]) == ("2024-01-02", 2)
    assert Match.from_position(game, first["rules"], first["position"], b"").waiting_on == [0]

    solved = tried(ada, first, *right_moves(first))
    assert (solved["status"], solved["result"]["streak"]) == ("solved", 0)


def test_what_is_not_a_puzzle_is_refused(server):
    [ada] = people(server, "Ada")
    later = datetime.now(UTC).date() + timedelta(days=2)
    for query, refused in (
        (f"daily?game=conquer&date={later}", (404, "no_such_puzzle")),
        ("daily?game=conquer&date=soon", (422, "bad_request")),
        ("daily?game=whot", (422, "unknown_game")),
        ("0000000000000000", (404, "no_such_puzzle")),
        ("%00", (404, "no_such_puzzle")),
    ):
        assert refusal(ada.request("GET", f"/api/puzzles/{query}")) == refused
    puzzle = ada.get(DAILY, game="conquer", date="2024-01-02")
    for what, body in (
        ("try", {"moves": [{"type": "go_out"}]}),
        ("try", {"moves": [{"type": ["draw"]}]}),
        ("ask", {"question": {"what": "hint"}}),
        ("ask", {"question": {"what": "offers"}, "line": [{"seat": 9, "move": {"type": "draw"}}]}),
    ):
        assert post(ada, puzzle, what, **body).status_code == 422
    assert ada.get(f"/api/puzzles/{puzzle['id']}/result")["outcome"] is None


def test_tries_are_counted_and_my_rooms_see_them_once_they_have_tried(each_server):
    ada, bisi, stranger = people(each_server, "Ada", "Bisi", "Chala")
    abandon(gather([ada, bisi]))
    puzzle = ada.get(DAILY, game="elewenjewe")
    wrong, right = greedy_move(puzzle), right_moves(puzzle)
    assert tried(ada, puzzle, right[0])["result"] is None
    # As after an answer that was lost on the way.
    for failed in (tried(ada, puzzle, wrong), tried(ada, puzzle, wrong)):
        assert (failed["status"], failed["result"]["tries"]) == ("failed", 1)
        assert [made["seat"] for made in failed["line"]] == [0, 1]
    solved = {"outcome": "solved", "tries": 2, "streak": 1, "friends": []}
    assert tried(ada, puzzle, *right)["result"] == solved
    assert tried(ada, puzzle, wrong)["result"] == solved

    assert bisi.get(f"/api/puzzles/{puzzle['id']}/result")["friends"] == []
    post(bisi, puzzle, "solution").raise_for_status()
    friends = [{"name": "Ada", "outcome": "solved", "tries": 2}]
    shown = {"outcome": "shown", "tries": 0, "streak": 0, "friends": friends}
    assert tried(bisi, puzzle, *right)["result"] == shown
    assert tried(stranger, puzzle, wrong)["result"]["friends"] == []


def test_someone_with_no_name_keeps_their_result(server):
    with httpx.Client(base_url=server.url, timeout=60) as nobody:
        puzzle = nobody.get(DAILY, params={"game": "elewenjewe"}).json()
        path = f"/api/puzzles/{puzzle['id']}"
        nobody.post(f"{path}/try", json={"moves": right_moves(puzzle)}).raise_for_status()
        assert nobody.get(f"{path}/result").json()["streak"] == 1


def test_more_puzzles_get_harder_as_i_succeed(server):
    [ada], given = people(server, "Ada"), []
    for slips in (False, False, True, False):
        given.append(puzzle := ada.get(NEXT, game="elewenjewe"))
        assert ada.get(NEXT, game="elewenjewe") == puzzle
        if slips:
            tried(ada, puzzle, greedy_move(puzzle))
        tried(ada, puzzle, *right_moves(puzzle))
    assert [puzzle["level"] for puzzle in given] == [1, 2, 3, 2]
    assert len({puzzle["id"] for puzzle in given}) == len(given)


def test_a_proved_mistake_comes_back_after_some_days(each_server):
    ada, bisi = people(each_server, "Ada", "Bisi")
    proved = []
    while not proved:
        let_win(party := gather([ada, bisi]), 1)
        review, _ = review_of(ada, f"/api/matches/{party.match_id}/rounds/1", 0)
        proved = [mark for mark in review["moves"] if mark["exact"]]
    assert ada.get(NEXT, game="elewenjewe")["level"] == 1
    each_server.query(
        f"UPDATE reviews SET made_at = '2020-01-01 00:00:00.000000' WHERE player_id = '{ada.id}'"
    )
    assert bisi.get(NEXT, game="elewenjewe")["level"] == 1
    for mark in proved:
        puzzle = ada.get(NEXT, game="elewenjewe")
        assert (puzzle["level"], [puzzle["position"]["hands"][0]]) == (None, mark["shown"]["hand"])
        assert tried(ada, puzzle, mark["better"])["status"] != "failed"
        tried(ada, puzzle, *right_moves(puzzle))
    assert ada.get(NEXT, game="elewenjewe")["level"] == 1
