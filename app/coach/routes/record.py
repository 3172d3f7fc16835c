"""What a player's reviewed rounds come to."""

from collections import Counter
from statistics import fmean

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.coach.reviews import Review, reviews_of
from app.web.auth import SignedIn
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED
from engine.games import GAMES, AnyGame

router = APIRouter(prefix="/api/players/me", tags=["coach"], responses=DOCUMENTED)


class Habit(BaseModel):
    kind: str
    count: int


class CoachRecord(BaseModel):
    game: str
    rounds: int
    loss: float = Field(description="Points lost in an average round.")
    bots: dict[str, float] = Field(description="The same by level, in default rounds for two.")
    commonest: Habit | None


class CoachRecords(BaseModel):
    items: list[CoachRecord]


@router.get("/coach")
async def read_coach_record(node: ThisNode, player: SignedIn) -> CoachRecords:
    """By game, what the caller lost in their reviewed rounds, and their commonest mistake."""
    items = []
    for game in GAMES.values():
        if found := await reviews_of(node.database, player.id, game.id):
            items.append(_record(game, [each.review for each in found]))
    return CoachRecords(items=items)


def _record(game: AnyGame, reviews: list[Review]) -> CoachRecord:
    kinds = Counter(
        lesson.kind for review in reviews for lesson in review.lessons for _ in lesson.numbers
    )
    return CoachRecord(
        game=game.id,
        rounds=len(reviews),
        loss=round(fmean(sum(each.loss for each in review.moves) for review in reviews), 2),
        bots=game.bots_lose,
        commonest=next((Habit(kind=kind, count=n) for kind, n in kinds.most_common(1)), None),
    )
