"""Finds a puzzle, and makes it if nobody has asked for it yet."""

import datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from app.coach.routes.reviews import WhoAsks
from app.lessons.routes import Scene
from app.platform.codes import PUZZLE_ID_LENGTH, canonical
from app.platform.errors import Refusal, Said
from app.platform.rates.quota import Asker
from app.puzzles import calendar, store
from app.puzzles.results import next_level
from app.puzzles.routes.comebacks import due_mistakes, table_before
from app.puzzles.store import Kept
from app.web.auth import Visitor
from app.web.context import Node, ThisNode
from app.web.errors import DOCUMENTED
from app.web.pacing import LongJob, long_job
from engine.games import GAMES
from engine.puzzles import LEVELS
from engine.puzzles.setting import posed
from engine.puzzles.solving import Board
from engine.types import Json

router = APIRouter(prefix="/api/puzzles", tags=["puzzles"], responses=DOCUMENTED)


class PuzzleScene(Scene):
    hands: list[list[str]] | None = Field(description="Every seat's, if the puzzle shows them.")


class PuzzleInfo(BaseModel):
    id: str
    game: str
    date: datetime.date | None = Field(description="Null unless it is a daily one.")
    level: int | None = Field(description="From 1 to 7. Null for a mistake that has come back.")
    rules: Json
    position: Json = Field(description="What `Match.from_position` takes. Seat 0 is to solve it.")
    goal: Json
    task: Said = Field(description="The goal in words.")
    start: PuzzleScene


def _info(kept: Kept) -> PuzzleInfo:
    puzzle, board = kept.puzzle, Board(kept.puzzle)
    task, start = board.puzzles.task(puzzle.goal), board.scene([])
    return PuzzleInfo(**kept._asdict(), **puzzle._asdict(), task=task, start=start)


async def _game(game: Annotated[str, Query(examples=[*GAMES])]) -> str:
    if game not in GAMES or GAMES[game].puzzles is None:
        raise Refusal.UNKNOWN_GAME()
    return game


async def _puzzle_in_path(node: ThisNode, id: str) -> Kept:
    code = canonical(id, PUZZLE_ID_LENGTH)
    if code is None or (kept := await store.by_id(node.database, code)) is None:
        raise Refusal.NO_SUCH_PUZZLE()
    return kept


PuzzledGame = Annotated[str, Depends(_game)]
PuzzleInPath = Annotated[Kept, Depends(_puzzle_in_path)]


@router.get("/daily")
async def daily_puzzle(
    request: Request,
    node: ThisNode,
    player: Visitor,
    asker: WhoAsks,
    game: PuzzledGame,
    date: datetime.date | None = None,
) -> PuzzleInfo:
    """The puzzle of a date that has begun somewhere on earth. The default is today in UTC."""
    now = node.database.now()
    day = date or now.date()
    if not calendar.has_begun(day, now):
        raise Refusal.NO_SUCH_PUZZLE()
    if (kept := await store.by_date(node.database, game, day)) is None:
        async with long_job(request, node, player):
            # Today's must not be kept from someone whose network has asked for many others.
            if calendar.has_ended(day, now):
                _admit(request, node, asker)
            kept = await node.setter.daily(asker, game, day)
    return _info(kept)


@router.get("/next")
async def next_puzzle(
    request: Request,
    node: ThisNode,
    player: Visitor,
    asker: WhoAsks,
    game: PuzzledGame,
    slices: LongJob,
) -> PuzzleInfo:
    """One that the caller has not tried: a mistake of theirs that is due, or one of their level."""
    database = node.database
    if player and (due := await due_mistakes(database, player.id, game)):
        id, (key, number) = next(iter(due.items()))
        if (kept := await store.by_id(database, id)) is None:
            _admit(request, node, asker)
            table = await table_before(database, key, number, slices)
            work = partial(posed, game, table.game.version, table.rules, table.state)
            kept = Kept(id, None, None, await node.practice.run(asker, work))
            await store.keep(database, kept)
        return _info(kept)
    level = await next_level(database, player.id, game) if player else LEVELS[0]
    kept = await store.untried(database, game, level, player.id if player else None)
    if kept is None:
        _admit(request, node, asker)
        kept = await node.setter.make(asker, game, level)
    return _info(kept)


@router.get("/{id}")
async def read_puzzle(kept: PuzzleInPath) -> PuzzleInfo:
    """Any puzzle, by its id."""
    return _info(kept)


def _admit(request: Request, node: Node, asker: Asker) -> None:
    """Before a new puzzle is made for someone."""
    node.practice.require(asker, Refusal.TOO_MANY_PUZZLES)
    node.rates.store(request)
