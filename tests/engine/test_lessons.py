"""Every game's lesson can be finished, and tells a learner who goes wrong why."""

from random import Random

import pytest

from engine import IllegalMove
from engine.cards import show
from engine.game import Sight
from engine.games import GAMES
from engine.lesson import LEARNER
from engine.practice import Practice

EXERCISES = {
    f"{game.id}/{exercise.id}": (game.id, exercise)
    for game in GAMES.values()
    for exercise in game.exercises
}
each_exercise = pytest.mark.parametrize(("game", "exercise"), EXERCISES.values(), ids=EXERCISES)


def move(kind, card=None, cards=None, **fields):
    return {"type": kind, "card": card, "cards": cards and cards.split(), **fields}


def meld(*tricks, kind="meld"):
    return {"type": kind, "tricks": [trick.split() for trick in tricks]}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_exercise_has_an_address_of_its_own(game):
    ids = [exercise.id for exercise in game.exercises]
    assert ids
    # The lesson's page keeps `done` for its end.
    assert len({*ids, "done"}) == len(ids) + 1


@each_exercise
def test_the_hints_finish_it(game, exercise):
    moves = []
    for task in exercise.tasks:
        practice = Practice(game, exercise, moves)
        assert (practice.done, practice.said) == (False, task.say.say())
        assert practice.scenes[-1].view["waiting_on"] == [LEARNER]
        moves.append(practice.ask({"what": "hint"})["move"])
    practice = Practice(game, exercise, moves)
    assert (practice.done, practice.said) == (True, exercise.praise.say())
    with pytest.raises(IllegalMove, match="over"):
        Practice(game, exercise, [*moves, moves[-1]])


@each_exercise
def test_whatever_is_let_through_can_still_be_finished(game, exercise):
    house = GAMES[game]
    for seed in range(20):
        moves, rng = [], Random(seed)
        for _ in range(10):
            practice = Practice(game, exercise, moves)
            if practice.done:
                break
            sight = Sight(house.rules(**practice.rules), LEARNER, practice.scenes[-1].view)
            tried = house.bots[rng.choice(["baseline", "easy"])](sight, rng)
            try:
                Practice(game, exercise, [*moves, tried])
            except IllegalMove:
                tried = practice.ask({"what": "hint"})["move"]
            moves.append(tried)
        assert Practice(game, exercise, moves).done, moves


@pytest.mark.parametrize(
    ("name", "moves", "code"),
    [
        ("elewenjewe/match", [move("capture", "QS", "KD")], "face_takes_own_rank"),
        ("elewenjewe/match", [move("trail", "QS")], "learn_match_nudge"),
        ("elewenjewe/sum", [move("capture", "8H", "5C 2D")], "wrong_sum"),
        ("elewenjewe/groups", [move("capture", "TS", "6C 4H TH")], "learn_groups_nudge"),
        ("elewenjewe/esun", [move("build", "9C", "4S")], "no_card_for_pile"),
        ("elewenjewe/esun", [move("build", "5H", "4S"), move("trail", "9C")], "learn_pile_nudge"),
        ("elewenjewe/ipalemo", [move("capture", "XX", "KD")], "learn_ipalemo_nudge"),
        ("conquer/turn", [meld("JC JD JH", "4S 5S 6S", kind="take")], "learn_draw_nudge"),
        ("conquer/turn", [move("draw"), move("discard", "5S")], "learn_throw_nudge"),
        ("conquer/open", [meld("JC JD JH")], "below_opening"),
        ("conquer/wild", [move("take"), meld("8H 9H XX")], "joker_not_wild"),
        ("conquer/wild", [move("take"), meld("KH KS 2D")], "learn_wild_nudge"),
        ("conquer/add", [move("lay_off", "KH", trick=3)], "does_not_fit"),
        ("conquer/out", [meld("KH KS 2D")], "learn_out_nudge"),
        ("conquer/out", [move("discard", "2D")], "learn_out_nudge"),
        ("conquer/pairs", [move("go_out")], "cannot_go_out"),
        ("conquer/call", [move("call", call="down"), move("keep")], "learn_monte_nudge"),
        ("conquer/counts", [meld("4H 5H 6H", kind="take")], "below_opening"),
        ("conquer/gebi", [move("discard", "7C")], "gebi_protected"),
        ("conquer/gebi", [move("discard", "2D")], "wild_protected"),
        ("conquer/base", [move("draw")], "learn_base_nudge"),
    ],
)
def test_a_wrong_try_gets_the_games_reason_or_a_nudge(name, moves, code):
    with pytest.raises(IllegalMove) as refusal:
        Practice(*EXERCISES[name], moves)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("elewenjewe/match", [move("capture", "QS", "QD"), move("trail", "2S")]),
        ("conquer/turn", [move("draw"), move("discard", "QS")]),
        ("conquer/wild", [move("take"), meld("2D=7H 8H 9H")]),
        ("conquer/out", [meld("KH KS KC"), move("discard", "2D")]),
        ("conquer/out", [meld("KH KS KC"), move("go_out")]),
    ],
)
def test_other_right_answers_count(name, moves):
    assert Practice(*EXERCISES[name], moves).done


def test_the_call_is_made_from_the_card_that_the_lesson_names():
    practice = Practice(*EXERCISES["conquer/call"])
    assert show(practice.scenes[0].view["cut_card"]) in practice.said["message"]


def test_the_teacher_replies_in_a_scene_of_its_own():
    practice = Practice(*EXERCISES["elewenjewe/match"], [move("capture", "QS", "QD")])
    own, reply = practice.scenes
    assert [event["type"] for event in own.events + reply.events] == ["capture", "trail"]
    assert reply.view["table"] == [*own.view["table"], "8C"]


@pytest.mark.parametrize(
    ("name", "totals"), [("elewenjewe/ipalemo", [10, 8]), ("conquer/out", [2, -2])]
)
def test_the_lesson_ends_with_the_win_that_it_speaks_of(name, totals):
    game, exercise = EXERCISES[name]
    practice = Practice(game, exercise, [task.solution for task in exercise.tasks])
    assert practice.scenes[-1].view["totals"] == totals
