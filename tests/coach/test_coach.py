"""The coach's reviews, and Try it again."""

import asyncio

import pytest

from app.coach.reviewer import Subject
from app.coach.reviews import ReviewKey
from app.ledger.match import Part, Seating
from app.platform import limits
from app.platform.errors import RequestRefused
from app.platform.rates.quota import Asker
from engine.games import GAMES
from engine.past_round import Decision
from tests.coach.reviewers import reviewer_with
from tests.ledger.matches import gather, let_win, people, refusal, review_of


def test_a_review_is_worked_out_once_and_its_advice_can_be_tried(each_server):
    ada, bisi = people(each_server, "Ada", "Bisi")
    party = gather([ada, bisi])
    let_win(party, 1)
    path = f"/api/matches/{party.match_id}/rounds/1"
    review, progress = review_of(ada, path, 0)
    assert progress == sorted(progress) != []
    assert review_of(bisi, path, 0) == (review, [])

    moves = ada.get(path)["moves"]
    assert len(review["moves"]) > 3
    for mark in review["moves"]:
        assert moves[mark["number"] - 1]["seat"] == 0
        assert mark["loss"] > 0
        assert mark["why"].keys() == {"code", "message", "params"}
        attempt = {"seat": 0, "number": mark["number"], "move": mark["better"]}
        ada.request("POST", f"{path}/retry", json=attempt).raise_for_status()
    worst = max(review["moves"], key=lambda mark: mark["loss"])
    asked = {"seat": 0, "number": worst["number"], "question": {"what": "hint"}}
    hint = ada.request("POST", f"{path}/retry/ask", json=asked).json()["answer"]
    assert (hint["move"], hint["why"]["code"]) == (worst["better"], "coach_would_play")

    [record] = ada.get("/api/players/me/coach")["items"]
    assert record["loss"] == pytest.approx(sum(mark["loss"] for mark in review["moves"]))
    assert (record["rounds"], [*record["bots"]]) == (1, ["easy", "normal", "hard"])
    assert record["commonest"]["count"] == max(len(each["numbers"]) for each in review["lessons"])
    assert bisi.get("/api/players/me/coach") == {"items": []}
    assert refusal(ada.request("GET", f"{path}/review?seat=2")) == (422, "no_such_seat")
    assert ada.get("/api/players/me/bots") == {"items": []}


@pytest.mark.parametrize("game", GAMES)
def test_trying_again_changes_nothing_and_tells_nothing_of_the_round_in_play(server, game):
    [ada] = people(server, "Ada")
    party = gather([ada], game, ["normal"], rounds=3)
    party.play_until(lambda view: view["round"] == 3, "normal")
    match = f"/api/matches/{party.match_id}"
    before, replay = ada.get(match), ada.get(f"{match}/rounds/2", seat=0)
    own = [number for number, made in enumerate(replay["moves"], 1) if made["seat"] == 0]
    position = {"seat": 0, "number": own[-3]}

    def post(path, **body):
        return ada.request("POST", f"{match}/rounds/{path}", json=position | body)

    progress = post("2/retry").json()
    hands = [step["hands"] for step in replay["steps"][: own[-3]] if step["hands"]]
    assert progress["scenes"][0]["view"]["hand"] == hands[-1][0]
    while not progress["done"]:
        played = progress["played"]
        hint = post("2/retry/ask", played=played, question={"what": "hint"}).json()["answer"]
        progress = post("2/retry", played=played, move=hint["move"]).json()
    ended = progress["scenes"][-1]["view"]
    assert (ended["phase"], ended["seed_hash"]) == ("over", None)
    cut = {"type": "cut", "at": 9}
    assert refusal(post("2/retry", played=progress["played"], move=cut)) == (422, "match_over")
    assert ada.get(match) == before

    assert refusal(post("3/retry")) == (404, "round_not_over")
    assert refusal(ada.request("GET", f"{match}/rounds/3/review?seat=0")) == (404, "round_not_over")
    for bad in ({"played": "é!"}, {"played": "AAAA"}, {"number": len(replay["moves"]) + 1}):
        assert refusal(post("2/retry", **bad)) == (422, "bad_request")


@pytest.mark.parametrize(
    ("round", "move", "players"),
    [(2, 1, "ada bisi bisi"), (2, 9, "ada - bisi"), (4, 1, "ada " * 3)],
)
def test_a_round_in_which_a_seat_changed_hands_is_in_nobodys_record(round, move, players):
    seatings = [Seating(0, "ada", "ada"), Seating(0, "bisi", "bisi", round, move)]
    part = Part(*[None] * 10, seatings=seatings)
    assert [part.sole_player(number, 0) or "-" for number in (1, 2, 3)] == players.split()


class CostlyPool:
    """Each review's first decision uses up a player's budget, and its second never ends."""

    def __init__(self):
        self.begun = 0

    async def behind_live_play(self, work):
        if work.args[-1].number == 2:
            await asyncio.Event().wait()
        self.begun += 1
        return None, limits.PRACTICE_WORK_PER_PLAYER[0] + 1


def test_reviews_are_bounded_for_each_player_and_address():
    async def two_decisions():
        return Subject(GAMES["conquer"], [Decision(number, None, {}) for number in (1, 2)], None)

    async def run():
        pool = CostlyPool()
        reviewer = reviewer_with(pool)

        def ask(round, player, address="here"):
            return reviewer.progress(
                ReviewKey("m", round, 0), Asker(player, address), two_decisions
            )

        for round, player in enumerate(["ada", "ada", "bisi", "chala", "dayo"]):
            assert ask(round, player) == 0
        await asyncio.sleep(0)
        assert pool.begun == limits.REVIEWS_PER_ADDRESS
        assert [ask(round, "eden", "there") for round in (0, 1)] == [0.5, 0]
        for asker in (("ada", "elsewhere"), ("newcomer", "here")):
            with pytest.raises(RequestRefused) as refused:
                ask(9, *asker)
            assert refused.value.code == "too_many_reviews"
        reviewer.close()

    with asyncio.Runner() as runner:
        runner.run(run())
