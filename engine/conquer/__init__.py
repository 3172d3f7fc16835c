"""Conquer, the Ethiopian rummy. docs/programmers/conquer.md has its rules and its public names."""

from engine.conquer import deal, moves
from engine.conquer.bots import BOTS, yardstick
from engine.conquer.coach import coach
from engine.conquer.coach.phrases import CoachLine
from engine.conquer.lesson import modern, traditional
from engine.conquer.lesson.lines import LessonLine
from engine.conquer.offers import prospects
from engine.conquer.phrases import HintReason, Refusal
from engine.conquer.position import from_position
from engine.conquer.puzzles import PUZZLES
from engine.conquer.puzzles.phrases import PuzzleLine
from engine.conquer.questions import QUESTIONS
from engine.conquer.recap import recap
from engine.conquer.rules import PRESETS, Rules
from engine.conquer.scoring import stakes
from engine.conquer.state import State
from engine.conquer.view import private_view, public_view
from engine.game import Game

GAME: Game[Rules, State] = Game(
    id="conquer",
    version=1,
    rules=Rules,
    players=lambda rules: rules.players,
    presets=PRESETS,
    phrases=(Refusal, HintReason, LessonLine, CoachLine, PuzzleLine),
    begin=State.begin,
    from_position=from_position,
    opening_phase="cut",
    moves={
        "cut": {"cut": deal.cut_pack},
        "call": {"call": deal.call},
        "look": {"keep": deal.keep, "monte": deal.monte},
        "monte": {"vote": deal.vote},
        "draw": {"draw": moves.draw, "take": moves.take, "go_out": moves.go_out},
        "discard": {
            "meld": moves.meld,
            "lay_off": moves.lay_off,
            "swap": moves.swap,
            "discard": moves.discard,
            "go_out": moves.go_out,
        },
    },
    public_view=public_view,
    private_view=private_view,
    scoring=lambda rules, players: stakes(players),
    # A monte may be called before the others have sorted their cards, so its vote is as long.
    short_clocks={"cut": 15, "call": 20, "look": 60, "monte": 60},
    silence={"look": {"type": "keep"}, "monte": {"type": "vote", "agree": False}},
    bots=BOTS,
    yardstick=yardstick.play,
    coach=coach,
    bots_lose={"easy": 1.2, "normal": 0.7, "hard": 0},
    puzzles=PUZZLES,
    questions=QUESTIONS,
    prospects=prospects,
    lesson=traditional.LESSON,
    preset_lessons={"modern": modern.LESSON},
    recap=recap,
    open_table=True,
)
