"""The traditional game in seven exercises."""

from engine.conquer.lesson.lines import LessonLine
from engine.lesson import LEARNER, TEACHER, Attempt, Deal, Exercise, Task, plays
from engine.types import Json

_JACKS, _SPADES = ["JC", "JD", "JH"], ["4S", "5S", "6S"]
_OWN_TRICKS = [{"owner": LEARNER, "cards": _JACKS}, {"owner": LEARNER, "cards": _SPADES}]
_TEACHER_HAND = ["AS", "3H", "3D", "6D", "7S", "9S", "QH"]
_CLUBS, _FIVES = ["8C", "9C", "TC"], ["5C", "5D", "5H"]
# Only the top card is ever drawn. The rest make it look like a stock.
_STOCK = ["QS", "AD", "4C", "6H", "TD", "2S", "7D", "8S", "3C", "9D", "4H", "AH"]


def _position(phase: str, hand: str, discard: str, tricks: list[Json]) -> Json:
    is_open = any(trick["owner"] == TEACHER for trick in tricks)
    return {
        "dealer": TEACHER,
        "turn": LEARNER,
        "phase": phase,
        "wild": ["2D"],
        "hands": [hand.split(), _TEACHER_HAND + ([] if is_open else _CLUBS + _FIVES)],
        "tricks": tricks,
        "discards": [discard],
        "stock": _STOCK,
    }


def _late_tricks(clubs: list[str]) -> list[Json]:
    return [
        *_OWN_TRICKS,
        {"owner": LEARNER, "cards": ["8H", "9H", "2D=TH"]},
        {"owner": TEACHER, "cards": clubs},
        {"owner": TEACHER, "cards": _FIVES},
    ]


def _throws_a_loose_card(attempt: Attempt) -> bool:
    return plays("discard")(attempt) and attempt.move["card"] not in _JACKS + _SPADES


def _lays_the_hearts(attempt: Attempt) -> bool:
    return plays("meld")(attempt) and not {"8H", "9H"} & set(attempt.view["hand"])


def _wins_double(attempt: Attempt) -> bool:
    return attempt.view["winners"] == [LEARNER] and bool(attempt.view["last_round"]["double"])


def _can_still_win_double(attempt: Attempt) -> bool:
    return attempt.view["phase"] == "discard" and bool(attempt.ask({"what": "go_out"})["double"])


_RULES = {"rounds": 1}

LESSON = (
    Exercise(
        id="turn",
        title=LessonLine.LEARN_TURN_TITLE,
        rules=_RULES,
        position=_position("draw", "JC JD JH 4S 5S 6S 8H 7C KH KS 3D 9D AC", "TS", []),
        tasks=(
            Task(
                say=LessonLine.LEARN_DRAW,
                nudge=LessonLine.LEARN_DRAW_NUDGE,
                solution={"type": "draw"},
                goal=plays("draw"),
            ),
            Task(
                say=LessonLine.LEARN_THROW,
                nudge=LessonLine.LEARN_THROW_NUDGE,
                solution={"type": "discard", "card": "AC"},
                goal=_throws_a_loose_card,
            ),
        ),
        praise=LessonLine.LEARN_TURN_PRAISE,
    ),
    Exercise(
        id="open",
        title=LessonLine.LEARN_OPEN_TITLE,
        rules=_RULES,
        position=_position("discard", "JC JD JH 4S 5S 6S 8H 7C KH KS 3D 9D QS XX", "6C", []),
        tasks=(
            Task(
                say=LessonLine.LEARN_OPEN,
                nudge=LessonLine.LEARN_OPEN_NUDGE,
                solution={"type": "meld", "tricks": [_JACKS, _SPADES]},
                goal=plays("meld"),
            ),
        ),
        praise=LessonLine.LEARN_OPEN_PRAISE,
    ),
    Exercise(
        id="wild",
        title=LessonLine.LEARN_WILD_TITLE,
        rules=_RULES,
        position=_position("draw", "8H 7C KH KS QS XX 2D", "9H", _OWN_TRICKS),
        tasks=(
            Task(
                say=LessonLine.LEARN_TAKE,
                nudge=LessonLine.LEARN_TAKE_NUDGE,
                solution={"type": "take"},
                goal=lambda attempt: attempt.move == {"type": "take"},
            ),
            Task(
                say=LessonLine.LEARN_WILD,
                nudge=LessonLine.LEARN_WILD_NUDGE,
                solution={"type": "meld", "tricks": [["8H", "9H", "2D=TH"]]},
                goal=_lays_the_hearts,
            ),
        ),
        praise=LessonLine.LEARN_WILD_PRAISE,
    ),
    Exercise(
        id="add",
        title=LessonLine.LEARN_ADD_TITLE,
        holds=lambda rules: rules["lay_off"] in ("anyone", "opened"),
        rules=_RULES,
        position=_position("discard", "7C KH KS QS XX", "4D", _late_tricks(_CLUBS)),
        tasks=(
            Task(
                say=LessonLine.LEARN_ADD,
                nudge=LessonLine.LEARN_ADD_NUDGE,
                solution={"type": "lay_off", "card": "7C", "trick": 3, "end": "low"},
                goal=plays("lay_off"),
            ),
        ),
        praise=LessonLine.LEARN_ADD_PRAISE,
    ),
    Exercise(
        id="out",
        title=LessonLine.LEARN_OUT_TITLE,
        rules=_RULES,
        position=_position("discard", "KH KS 2D KC", "6C", _late_tricks(["7C", *_CLUBS])),
        tasks=(
            Task(
                say=LessonLine.LEARN_OUT,
                nudge=LessonLine.LEARN_OUT_NUDGE,
                solution={"type": "go_out"},
                goal=_wins_double,
                on_the_way=_can_still_win_double,
            ),
        ),
        praise=LessonLine.LEARN_OUT_PRAISE,
    ),
    Exercise(
        id="pairs",
        title=LessonLine.LEARN_PAIRS_TITLE,
        rules=_RULES,
        position=_position("draw", "9H 9D JC JS 3C 3S KD KH QC 4S 5S 6S 7H", "QC", []),
        tasks=(
            Task(
                say=LessonLine.LEARN_PAIRS,
                nudge=LessonLine.LEARN_PAIRS_NUDGE,
                solution={"type": "draw"},
                goal=plays("draw"),
            ),
            Task(
                say=LessonLine.LEARN_PAIRS_OUT,
                nudge=LessonLine.LEARN_PAIRS_OUT_NUDGE,
                solution={"type": "go_out"},
                goal=_wins_double,
            ),
        ),
        praise=LessonLine.LEARN_PAIRS_PRAISE,
    ),
    Exercise(
        id="call",
        title=LessonLine.LEARN_CALL_TITLE,
        holds=lambda rules: not rules["blind_call"],
        rules=_RULES,
        # The learner's hand is poor whatever they call.
        position=Deal(b"lesson 77", {"type": "cut", "at": 40}),
        tasks=(
            Task(
                say=LessonLine.LEARN_CALL,
                nudge=LessonLine.LEARN_CALL_NUDGE,
                solution={"type": "call", "call": "up"},
                goal=plays("call"),
                replies=({"type": "keep"},),
            ),
            Task(
                say=LessonLine.LEARN_MONTE,
                nudge=LessonLine.LEARN_MONTE_NUDGE,
                solution={"type": "monte"},
                goal=plays("monte"),
                replies=({"type": "vote", "agree": True},),
            ),
        ),
        praise=LessonLine.LEARN_CALL_PRAISE,
    ),
)
