"""Plays an exercise of a lesson: the game judges what is legal, and the task what is wanted."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from engine.lesson import LEARNER, TEACHER, Attempt, Deal, Exercise, Task
from engine.match import Match, Outcome
from engine.refusals import IllegalMove, MoveRefusal
from engine.types import Json

# An exercise is replayed for each request, and must come out the same every time.
_SEED = b"lesson"


class Scene(NamedTuple):
    """What the learner sees after one move, their own or the teacher's."""

    view: Json
    events: list[Json]


def _set_up(game: str, exercise: Exercise) -> Match:
    start = exercise.position
    if not isinstance(start, Deal):
        return Match.from_position(game, exercise.rules, start, _SEED)
    match = Match.start(game, 2, exercise.rules, start.seed, dealer=TEACHER)
    match.play(LEARNER, start.opening_move)
    return match


class Practice:
    """An exercise after the learner's `moves`. `scenes` shows the last one and the replies to it.

    A wrong move raises IllegalMove, with the game's reason or the task's nudge.
    """

    def __init__(self, game: str, exercise: Exercise, moves: Iterable[Json] = ()) -> None:
        self._exercise = exercise
        self._match = _set_up(game, exercise)
        self._tasks = list(exercise.tasks)
        self.rules = self._match.rules
        self.scenes = [Scene(self._match.view(LEARNER), [])]
        for move in moves:
            self._play(move)

    @property
    def done(self) -> bool:
        return not self._tasks

    @property
    def said(self) -> Json:
        """What to do now, or what has been learnt."""
        return (self._exercise.praise if self.done else self._task.say).say()

    def ask(self, question: Json) -> Json:
        """The game's own answer, except that a hint solves the task, whatever a bot would play."""
        if question.get("what") == "hint":
            return {"move": self._task.solution, "why": self._task.nudge.say()}
        return self._match.ask(LEARNER, question)

    def _play(self, move: Json) -> None:
        task, match = self._task, self._match
        outcome = match.play(LEARNER, move)
        attempt = Attempt(outcome.move, match.view(LEARNER), partial(match.ask, LEARNER))
        is_met = task.goal(attempt)
        if not is_met and not task.on_the_way(attempt):
            raise IllegalMove(**task.nudge.say())
        self.scenes = [self._scene(outcome)]
        if is_met:
            self.scenes += [self._scene(match.play(TEACHER, reply)) for reply in task.replies]
            self._tasks.pop(0)

    @property
    def _task(self) -> Task:
        if self.done:
            raise MoveRefusal.MATCH_OVER()
        return self._tasks[0]

    def _scene(self, outcome: Outcome) -> Scene:
        return Scene(self._match.view(LEARNER), outcome.events_for(LEARNER))
