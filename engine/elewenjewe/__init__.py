"""Elewenjewe, a Yoruba fishing game. docs/programmers/elewenjewe.md is its reference."""

from engine.elewenjewe import hints, legality
from engine.elewenjewe.bots import BOTS, yardstick
from engine.elewenjewe.coach import coach
from engine.elewenjewe.coach.phrases import CoachLine
from engine.elewenjewe.deal import begin
from engine.elewenjewe.lesson import LESSON, PROFESSIONAL, YORUBA, LessonLine
from engine.elewenjewe.moves import MOVES
from engine.elewenjewe.phrases import HintReason, LobbyNote, Refusal
from engine.elewenjewe.position import from_position
from engine.elewenjewe.puzzles import PUZZLES
from engine.elewenjewe.puzzles.phrases import PuzzleLine
from engine.elewenjewe.real_cards import count
from engine.elewenjewe.recap import recap
from engine.elewenjewe.rules import PLAYERS_REFEREE, PRESETS, Rules, lobby_notes, table_sizes
from engine.elewenjewe.state import Round
from engine.elewenjewe.view import private_view, public_view
from engine.game import Game, Question

GAME: Game[Rules, Round] = Game(
    id="elewenjewe",
    version=1,
    rules=Rules,
    players=table_sizes,
    presets=PRESETS,
    phrases=(Refusal, LobbyNote, HintReason, LessonLine, CoachLine, PuzzleLine),
    begin=begin,
    from_position=from_position,
    opening_phase="cut",
    moves=MOVES,
    public_view=public_view,
    private_view=private_view,
    scoring=count,
    short_clocks={"cut": 15, "challenge": 4},
    host_timed_phase="challenge",
    silence={"challenge": {"type": "accept"}},
    bots=BOTS,
    yardstick=yardstick.play,
    coach=coach,
    bots_lose={"easy": 7.6, "normal": 2.1, "hard": 0},
    puzzles=PUZZLES,
    questions={
        "captures": Question(hints.captures, is_hint=True),
        "hint": Question(hints.hint, is_hint=True),
        "check": Question(legality.check, is_hint=False),
    },
    lesson=LESSON,
    preset_lessons={"professional": PROFESSIONAL, "yoruba": YORUBA},
    recap=recap,
    allows_hints=lambda rules: rules.referee == "server",
    challenges_when=PLAYERS_REFEREE,
    lobby_notes=lobby_notes,
)
