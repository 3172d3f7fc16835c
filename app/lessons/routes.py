"""Judges the lessons. Nothing is stored: each request brings the learner's moves so far."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path
from pydantic import BaseModel, ConfigDict, Field

from app.platform.errors import Refusal, Said
from app.web.errors import DOCUMENTED
from engine.games import GAMES, AnyGame
from engine.lesson import LEARNER, Exercise
from engine.practice import Practice
from engine.types import Json

# Far more than any exercise lets through.
_MOST_MOVES = 32


router = APIRouter(
    prefix="/api/lessons",
    tags=["lessons"],
    responses=DOCUMENTED,
)


class ExerciseInfo(BaseModel):
    id: str
    title: Said


class Moves(BaseModel):
    model_config = ConfigDict(strict=True)

    # The engine judges their shape.
    moves: list[Json] = Field([], max_length=_MOST_MOVES)


class Asked(Moves):
    question: Json = Field(examples=[{"what": "hint"}])


class Scene(BaseModel):
    view: Json
    events: list[Json]


class Progress(BaseModel):
    seat: int
    rules: Json
    scenes: list[Scene]
    said: Said
    done: bool


class Answer(BaseModel):
    answer: Json


async def _game(game: Annotated[str, Path(examples=[*GAMES])]) -> AnyGame:
    if game not in GAMES:
        raise Refusal.NOT_FOUND()
    return GAMES[game]


NamedGame = Annotated[AnyGame, Depends(_game)]


async def _preset(game: NamedGame, preset: str | None = None) -> str:
    """The preset whose lesson is wanted."""
    if preset is None:
        return next(iter(game.lessons))
    if preset not in game.lessons:
        raise Refusal.NOT_FOUND()
    return preset


TaughtPreset = Annotated[str, Depends(_preset)]
_EXERCISE_IDS = [exercise.id for game in GAMES.values() for exercise in game.exercises]


async def _exercise(
    game: NamedGame, exercise: Annotated[str, Path(examples=_EXERCISE_IDS)]
) -> Exercise:
    for each in game.exercises:
        if each.id == exercise:
            return each
    raise Refusal.NOT_FOUND()


NamedExercise = Annotated[Exercise, Depends(_exercise)]


@router.get("/{game}")
async def list_exercises(game: NamedGame, preset: TaughtPreset) -> list[ExerciseInfo]:
    """The exercises of a game's lesson, in order."""
    lesson = game.lessons[preset]
    return [ExerciseInfo(id=each.id, title=Said(**each.title.say())) for each in lesson]


@router.post("/{game}/{exercise}")
async def play_exercise(game: NamedGame, exercise: NamedExercise, body: Moves) -> Progress:
    """Plays the learner's moves. A wrong one gets 422, with the game's reason or a nudge."""
    practice = Practice(game.id, exercise, body.moves)
    return Progress(
        seat=LEARNER,
        rules=practice.rules,
        scenes=[Scene(view=view, events=events) for view, events in practice.scenes],
        said=Said(**practice.said),
        done=practice.done,
    )


@router.post("/{game}/{exercise}/ask")
async def ask_in_exercise(game: NamedGame, exercise: NamedExercise, body: Asked) -> Answer:
    """Answers one of the game's questions, after the learner's moves."""
    return Answer(answer=Practice(game.id, exercise, body.moves).ask(body.question))
