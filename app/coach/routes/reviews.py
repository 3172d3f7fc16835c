"""The coach's review of one seat's round."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from app.coach.reviewer import Subject
from app.coach.reviews import Review, ReviewKey, stored_review
from app.ledger.records import Found
from app.ledger.routes.matches import MatchInPath
from app.ledger.routes.past_rounds import FinishedRound, past_round, require_seat
from app.platform.cpu_time import Slices
from app.platform.database import Database
from app.platform.rates.quota import Asker
from app.platform.rates.rate_limits import address_of
from app.web.auth import Visitor
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api/matches", tags=["coach"], responses=DOCUMENTED)

# Far more than an ordinary round has. Of a longer round, the last so many are judged.
_MOST_DECISIONS = 200
_REST_SECONDS = 0.002


class Working(BaseModel):
    progress: float = Field(description="From 0 to 1.")


async def _asker(request: Request, player: Visitor) -> Asker:
    address = address_of(request)
    return Asker(player.id if player else address, address)


WhoAsks = Annotated[Asker, Depends(_asker)]


@router.get(
    "/{id}/rounds/{round}/review", response_model=Review, responses={202: {"model": Working}}
)
async def review_round(
    node: ThisNode,
    asker: WhoAsks,
    found: MatchInPath,
    round: FinishedRound,
    seat: Annotated[int, Query(ge=0)],
) -> Response:
    """The coach's review of a seat. It answers 202 while it works: ask again until 200."""
    require_seat(found, seat)
    key = ReviewKey(found.part.id, round, seat)
    if (review := await stored_review(node.database, key)) is not None:
        return JSONResponse(review)
    progress = node.reviewer.progress(key, asker, partial(_decisions, node.database, found, key))
    return JSONResponse({"progress": progress}, 202, {"Retry-After": "1"})


async def _decisions(database: Database, found: Found, key: ReviewKey) -> Subject:
    table, moves = await past_round(database, found, key.round)
    slices, made = Slices(partial(asyncio.sleep, _REST_SECONDS)), []
    for decision in table.decisions(key.seat, moves):
        made.append(decision)
        del made[:-_MOST_DECISIONS]
        await slices.breathe()
    return Subject(table.game, made, found.part.sole_player(key.round, key.seat))
