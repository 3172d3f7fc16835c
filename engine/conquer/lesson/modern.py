"""What the modern preset changes, for a learner who knows the traditional game."""

from engine.conquer.lesson.lines import LessonLine
from engine.conquer.rules import PRESETS
from engine.lesson import LEARNER, TEACHER, Deal, Exercise, Task, plays
from engine.types import Json

_RULES = PRESETS["modern"] | {"rounds": 1}
_BASE = "KS"
_STOCK = ["QH", "AD", "4C", "TD", "2S", "7D", "3S", "AH", _BASE]
_TEACHER_HAND = ["AS", "3H", "3D", "6D", "7S", "9S", "QH"]
_TEACHER_TRICKS = ["8C 9C TC", "4D 2H=5D 6D"]
_OPENING = ["JC JD JH", "4S 5S 6S"]


def _position(phase: str, hand: str, discard: str, own: list[str]) -> Json:
    owned = [(LEARNER, own), (TEACHER, _TEACHER_TRICKS)]
    return {
        "dealer": TEACHER,
        "turn": LEARNER,
        "phase": phase,
        "wild": ["2D", "2H"],
        "hands": [hand.split(), _TEACHER_HAND],
        "tricks": [{"owner": seat, "cards": t.split()} for seat, tricks in owned for t in tricks],
        "discards": [discard],
        "stock": _STOCK,
        "base": _BASE,
    }


LESSON = (
    Exercise(
        id="blind",
        title=LessonLine.LEARN_BLIND_TITLE,
        holds=lambda rules: rules["blind_call"],
        rules=_RULES,
        position=Deal(b"blind call", {"type": "cut", "at": 40}),
        tasks=(
            Task(
                say=LessonLine.LEARN_BLIND,
                nudge=LessonLine.LEARN_CALL_NUDGE,
                solution={"type": "call", "call": "up"},
                goal=plays("call"),
            ),
        ),
        praise=LessonLine.LEARN_BLIND_PRAISE,
    ),
    Exercise(
        id="counts",
        title=LessonLine.LEARN_COUNTS_TITLE,
        holds=lambda rules: rules["discard_counts"],
        rules=_RULES,
        position=_position("draw", "8S 9S 4H 5H 6H KC KD 3C 9D JH 6C QD AC", "TS", []),
        tasks=(
            Task(
                say=LessonLine.LEARN_COUNTS,
                nudge=LessonLine.LEARN_COUNTS_NUDGE,
                solution={"type": "take", "tricks": [["8S", "9S", "TS"], ["4H", "5H", "6H"]]},
                goal=plays("take"),
            ),
        ),
        praise=LessonLine.LEARN_COUNTS_PRAISE,
    ),
    Exercise(
        id="gebi",
        title=LessonLine.LEARN_GEBI_TITLE,
        holds=lambda rules: rules["protected_throws"],
        rules=_RULES,
        position=_position("discard", "7C 2D 7S KH KD 9H AC 4H", "3C", _OPENING),
        tasks=(
            Task(
                say=LessonLine.LEARN_GEBI,
                nudge=LessonLine.LEARN_GEBI_NUDGE,
                solution={"type": "discard", "card": "AC"},
                goal=plays("discard"),
            ),
        ),
        praise=LessonLine.LEARN_GEBI_PRAISE,
    ),
    Exercise(
        id="swap",
        title=LessonLine.LEARN_SWAP_TITLE,
        holds=lambda rules: rules["swap_wild"],
        rules=_RULES,
        position=_position("discard", "5D KH KD 9H AC 4H QS 8D", "3C", _OPENING),
        tasks=(
            Task(
                say=LessonLine.LEARN_SWAP,
                nudge=LessonLine.LEARN_SWAP_NUDGE,
                solution={"type": "swap", "card": "5D", "trick": 3, "wild": "2H"},
                goal=plays("swap"),
            ),
        ),
        praise=LessonLine.LEARN_SWAP_PRAISE,
    ),
    Exercise(
        id="base",
        title=LessonLine.LEARN_BASE_TITLE,
        holds=lambda rules: rules["base_card"],
        rules=_RULES,
        position=_position("draw", "KH KD AC", "3C", [*_OPENING, "7H 8H 9H TH"]),
        tasks=(
            Task(
                say=LessonLine.LEARN_BASE,
                nudge=LessonLine.LEARN_BASE_NUDGE,
                solution={"type": "go_out", "base": True},
                goal=plays("go_out"),
            ),
        ),
        praise=LessonLine.LEARN_BASE_PRAISE,
    ),
)
