"""A finished round move by move, and a whole match as a file."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from app.ledger.records import MatchRecord
from app.ledger.routes.matches import MatchInPath
from app.ledger.routes.past_rounds import FinishedRound, Rerun, require_seat
from app.platform.assets import compressed
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED
from app.web.pacing import LongJob
from engine import Match, Outcome
from engine.types import Json

router = APIRouter(prefix="/api/matches", tags=["history"], responses=DOCUMENTED)


# These models are for the schema. The answers are large, and are dumped without validation.
class Deal(BaseModel):
    seed: str
    seed_hash: str
    dealer: int
    cut_at: int
    move: int = Field(description="The number of its cut in the round, from 1.")


class StoredMove(BaseModel):
    seat: int
    move: Json
    stand_in: bool


class Round(BaseModel):
    round: int
    deals: list[Deal] = Field(description="The last was played. Any others ended in a redeal.")
    moves: list[StoredMove]


class Step(BaseModel):
    view: Json = Field(description="The fields that changed, with null for one that has gone.")
    events: list[Json]
    hands: list[list[str]] | None = Field(description="By seat. Null if none has changed.")


class Replay(Round):
    seat: int | None
    steps: list[Step] = Field(description="The table before the first move, and after each.")


class Export(MatchRecord):
    rounds: list[Round]


class _Camera:
    """Records a round as one seat saw it, and every hand beside that."""

    def __init__(self, match: Match, seat: int | None) -> None:
        self.steps: list[Json] = []
        self._match = match
        self._seat = seat
        self._view: Json = {}
        self._hands: list[list[str]] = []

    def record(self, outcome: Outcome | None) -> None:
        view, *others = self._match.views([self._seat, *range(self._match.players)])
        hands, before = [each["hand"] for each in others], self._view
        changed = {name: value for name, value in view.items() if before.get(name, ...) != value}
        self.steps.append(
            {
                "view": dict.fromkeys(before.keys() - view.keys()) | changed,
                "events": [] if outcome is None else outcome.events_for(self._seat),
                "hands": None if hands == self._hands else hands,
            }
        )
        self._view, self._hands = view, hands


@router.get("/{id}/rounds/{round}", response_model=Replay)
async def replay_round(
    request: Request,
    node: ThisNode,
    slices: LongJob,
    found: MatchInPath,
    round: FinishedRound,
    seat: Annotated[int | None, Query(ge=0, description="Left out, a spectator's view.")] = None,
) -> Response:
    """The replay of a finished round, as `seat` or else a spectator saw it."""
    require_seat(found, seat)
    again = Rerun(node.database, found, slices)
    for _ in range(1, round):
        await again.play_round()
    camera = _Camera(again.match, seat)
    camera.record(None)
    played = await again.play_round(camera.record)
    return await _answer(request, played | {"seat": seat, "steps": camera.steps})


@router.get("/{id}/export", response_model=Export)
async def export_match(
    request: Request, node: ThisNode, slices: LongJob, found: MatchInPath
) -> Response:
    """The match with the deals and moves of its finished rounds, as a file to save."""
    rounds = []
    if not found.match.real_cards:
        again = Rerun(node.database, found, slices)
        rounds = [await again.play_round() for _ in found.part.rounds]
    response = await _answer(request, found.record().model_dump(mode="json") | {"rounds": rounds})
    response.headers["Content-Disposition"] = f'attachment; filename="kaadi-{found.part.id}.json"'
    return response


async def _answer(request: Request, content: Json) -> Response:
    response = Response(orjson.dumps(content), media_type="application/json")
    return await run_in_threadpool(compressed, request, response)
