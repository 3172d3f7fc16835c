"""Try it again: a finished round played on from one of its moves, against bots.

Nothing is stored, and the client carries the moves so far. It could forge them, but would only fool
itself, since the replay shows every hand of a finished round.
"""

import base64
import zlib
from random import Random

import orjson
from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from app.coach.routes.reviews import WhoAsks
from app.ledger.participants import level_of
from app.ledger.records import Found
from app.ledger.routes.matches import MatchInPath
from app.ledger.routes.past_rounds import FinishedRound, past_round, require_seat
from app.lessons.routes import Answer, Scene
from app.platform.cpu_time import Slices
from app.platform.errors import Refusal
from app.platform.rates.quota import Asker
from app.web.context import Node, ThisNode
from app.web.errors import DOCUMENTED
from app.web.pacing import LongJob
from engine.past_round import Decision, PastRound
from engine.types import Json

# More than the longest round of any game.
_MOST_BYTES = 128 * 1024
Played = list[tuple[int, Json]]
_PLAYED = TypeAdapter(Played)


router = APIRouter(prefix="/api/matches", tags=["coach"], responses=DOCUMENTED)


class Position(BaseModel):
    model_config = ConfigDict(strict=True)

    seat: int = Field(ge=0)
    number: int = Field(ge=1, description="The first of the replay's moves that is not made.")
    played: str = Field("", description="The `played` of the last answer.")


class Attempt(Position):
    move: Json | None = None


class Asked(Position):
    question: Json = Field(examples=[{"what": "hint"}])


class Progress(BaseModel):
    scenes: list[Scene] = Field(description="The table after the move, and after each bot's.")
    played: str
    done: bool


@router.post("/{id}/rounds/{round}/retry")
async def retry_round(
    node: ThisNode,
    asker: WhoAsks,
    slices: LongJob,
    found: MatchInPath,
    round: FinishedRound,
    body: Attempt,
) -> Progress:
    """Plays on from before move `number`. Send the answer's `played` with the next move."""
    table, played, _ = await _set_up(node, found, round, body, slices)
    match, seat, scenes = table.match, body.seat, []

    def play(mover: int, move: Json) -> None:
        outcome = table.play(mover, move)
        played.append((mover, outcome.move))
        scenes.append(Scene(view=match.view(seat), events=outcome.events_for(seat)))

    if body.move is None:
        scenes.append(Scene(view=match.view(seat), events=[]))
    else:
        play(seat, body.move)
    while match.waiting_on and seat not in match.waiting_on:
        mover = match.waiting_on[0]
        level = level_of(found.part.holders[mover]) or "normal"
        play(mover, await _bot_move(node, asker, table, mover, level, Random(len(played))))
        await slices.breathe()
    return Progress(scenes=scenes, played=_packed(played), done=not match.waiting_on)


@router.post("/{id}/rounds/{round}/retry/ask")
async def ask_in_retry(
    node: ThisNode,
    asker: WhoAsks,
    slices: LongJob,
    found: MatchInPath,
    round: FinishedRound,
    body: Asked,
) -> Answer:
    """Answers one of the game's questions, after the moves so far. A hint is the coach's move."""
    table, played, real = await _set_up(node, found, round, body, slices)
    answer = table.match.ask(body.seat, body.question)
    if body.question["what"] == "hint" and not table.match.is_opening:
        # With the number that it had in the review, the real move gets the same verdict.
        again = real["move"] if real["seat"] == body.seat and not played else None
        hinted = Decision(body.number + len(played), table.sight(body.seat), answer["move"])
        answer = await node.reviewer.hint(asker, table.game, hinted, again) or answer
    return Answer(answer=answer)


async def _set_up(
    node: Node, found: Found, round: int, position: Position, slices: Slices
) -> tuple[PastRound, Played, Json]:
    """The table now, the moves since the position, and the move that was really made there."""
    require_seat(found, position.seat)
    played = _unpacked(position.played)
    table, moves = await past_round(node.database, found, round)
    if position.number > len(moves):
        raise Refusal.BAD_REQUEST(field="number")
    kept = [(each["seat"], each["move"]) for each in moves[: position.number - 1]]
    for seat, move in kept + played:
        table.play(seat, move)
        await slices.breathe()
    return table, played, moves[position.number - 1]


async def _bot_move(
    node: Node, asker: Asker, table: PastRound, seat: int, level: str, dice: Random
) -> Json:
    sight = table.sight(seat)
    searched = (
        await node.reviewer.search(asker, table.game, sight, dice) if level == "hard" else None
    )
    return searched or table.game.bots["easy" if level == "easy" else "normal"](sight, dice)


def _packed(played: Played) -> str:
    """Compressed, so that the longest round fits in a request."""
    return base64.urlsafe_b64encode(zlib.compress(orjson.dumps(played))).decode()


def _unpacked(text: str) -> Played:
    if not text:
        return []
    try:
        plain = zlib.decompressobj().decompress(base64.urlsafe_b64decode(text), _MOST_BYTES)
        return _PLAYED.validate_json(plain)
    except (ValueError, zlib.error):
        raise Refusal.BAD_REQUEST(field="played") from None
