"""Judges tries. Each request brings the solver's moves so far, and only a try's end is stored."""

import hashlib
from functools import partial

import orjson
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.coach.routes.reviews import WhoAsks
from app.identity.accounts import lock_caller
from app.identity.players import Player
from app.lessons.routes import Answer, Moves
from app.platform.errors import Refusal, Said
from app.puzzles.results import Outcome, PuzzleResult, own_result, record, solvers_among
from app.puzzles.routes.finding import PuzzleInPath, PuzzleScene
from app.puzzles.store import Kept
from app.rooms.roommates import roommates_of
from app.web.auth import Visitor, sign_up_as_guest
from app.web.context import Node, ThisNode
from app.web.errors import DOCUMENTED
from app.web.pacing import LongJob
from engine.puzzles.solving import Board, Status, attempt, solution
from engine.types import Json

# Far more than any puzzle takes.
_LONGEST_LINE = 64


router = APIRouter(prefix="/api/puzzles", tags=["puzzles"], responses=DOCUMENTED)


class Made(BaseModel):
    seat: int = Field(strict=True)
    move: Json


class PuzzleProgress(BaseModel):
    status: Status
    scenes: list[PuzzleScene] = Field(description="After the last move, and after each reply.")
    line: list[Made] = Field(description="Every move so far, with the replies.")
    why: Said | None = Field(description="Why the try has failed.")
    result: PuzzleResult | None = Field(description="Null while the try goes on.")


class AskedInPuzzle(BaseModel):
    line: list[Made] = Field([], max_length=_LONGEST_LINE, description="That of the last answer.")
    question: Json


@router.post("/{id}/try")
async def try_puzzle(
    request: Request,
    node: ThisNode,
    player: Visitor,
    asker: WhoAsks,
    kept: PuzzleInPath,
    body: Moves,
    _: LongJob,
) -> PuzzleProgress:
    """Plays the solver's moves against perfect replies. A try's end signs a stranger up."""
    node.practice.require(asker, Refusal.TOO_MANY_PUZZLES)
    tried = await node.practice.run(asker, partial(attempt, kept.puzzle, body.moves))
    result = None
    if tried.status != "playing":
        result = await _end(request, node, player, kept, tried.status, tried.line)
    return PuzzleProgress(**tried._asdict(), result=result)


@router.post("/{id}/solution")
async def show_solution(
    request: Request,
    node: ThisNode,
    player: Visitor,
    asker: WhoAsks,
    kept: PuzzleInPath,
    _: LongJob,
) -> PuzzleProgress:
    """Best play from the start. A caller who has not solved the puzzle gives it up."""
    node.practice.require(asker, Refusal.TOO_MANY_PUZZLES)
    best = await node.practice.run(asker, partial(solution, kept.puzzle))
    result = await _end(request, node, player, kept, "shown", [])
    return PuzzleProgress(**best._asdict(), result=result)


@router.post("/{id}/ask")
async def ask_in_puzzle(kept: PuzzleInPath, body: AskedInPuzzle) -> Answer:
    """Answers one of the game's questions, unless that would help to solve the puzzle."""
    board = Board(kept.puzzle, (made.model_dump() for made in body.line))
    return Answer(answer=board.ask(body.question))


@router.get("/{id}/result")
async def read_result(node: ThisNode, player: Visitor, kept: PuzzleInPath) -> PuzzleResult:
    """How the caller did, their streak, and once they have tried, how their friends did."""
    if player is None:
        return PuzzleResult(outcome=None, tries=0, streak=0, friends=[])
    return await _result(node, player, kept)


async def _end(
    request: Request,
    node: Node,
    player: Player | None,
    kept: Kept,
    outcome: Outcome,
    line: list[Json],
) -> PuzzleResult:
    player = player or await sign_up_as_guest(request)
    digest, database = hashlib.sha256(orjson.dumps(line)).hexdigest()[:16], node.database
    async with database.write() as connection:
        await lock_caller(connection, player.id)
        await record(connection, player.id, kept.id, outcome, digest, database.now())
    return await _result(node, player, kept)


async def _result(node: Node, player: Player, kept: Kept) -> PuzzleResult:
    result = await own_result(node.database, player.id, kept)
    if result.outcome is not None:
        async with node.database.read() as connection:
            people = await roommates_of(connection, player.id)
            result.friends = await solvers_among(connection, people, kept.id)
    return result
