"""What a review holds, and where it is kept."""

from collections.abc import Mapping
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from pydantic import BaseModel, Field
from sqlalchemy import JSON, bindparam, select, text

from app.coach.tables import reviews
from app.ledger.tables import matches, parts
from app.platform import limits
from app.platform.database import Database
from app.platform.database.columns import Moment
from app.platform.errors import Said
from engine import coach
from engine.types import Json

# Two nodes may finish the same review, and an earlier coach may have made one.
_ADD = text("""
    INSERT INTO reviews (part_id, round, seat, review, edition, player_id, made_at)
    VALUES (:part_id, :round, :seat, :review, :edition, :player_id, :made_at)
    ON CONFLICT (part_id, round, seat) DO UPDATE SET review = excluded.review,
        edition = excluded.edition, player_id = excluded.player_id, made_at = excluded.made_at
    WHERE reviews.edition <> excluded.edition""").bindparams(
    bindparam("review", type_=JSON), bindparam("made_at", type_=Moment)
)
_IS_CURRENT = reviews.c.edition == coach.EDITION


class Marked(BaseModel):
    number: int = Field(description="Counts the replay's moves from 1.")
    why: Said
    shown: dict[str, list[list[str]]] = Field(
        description="Rows of cards in groups: `hand`, and others that bear on the reason."
    )


class Mistake(Marked):
    loss: float = Field(description="The expected fall in the lead over the others, in points.")
    better: Json = Field(description="A move that could have been made in its place.")
    exact: bool = Field(description="It was proved, and will come back as a puzzle.")
    hint: Said | None = Field(description="If the hint makes the same move, what it can't see.")


class FineMove(Marked):
    gain: float = Field(description="In points, over the obvious move.")
    obvious: Json | None


class Lesson(BaseModel):
    kind: str = Field(description="The game's name for this kind of mistake.")
    loss: float = Field(description="That of all its moves.")
    numbers: list[int] = Field(description="Its moves, the costliest first.")


class Review(BaseModel):
    moves: list[Mistake]
    fine: list[FineMove]
    lessons: list[Lesson] = Field(description="The mistakes, with those that are alike together.")


def review_from(verdicts: Mapping[int, coach.Verdict]) -> Review:
    """From the verdict on each move, by its number."""
    mistakes = {n: each for n, each in verdicts.items() if isinstance(each, coach.Mistake)}
    fine = {n: each for n, each in verdicts.items() if isinstance(each, coach.FineMove)}
    return Review(
        moves=[
            Mistake(
                **_marked(number, each),
                loss=round(each.loss, 2),
                better=each.better,
                exact=each.is_exact,
                hint=each.hint,
            )
            for number, each in mistakes.items()
        ],
        fine=[
            FineMove(**_marked(number, each), gain=round(each.gain, 2), obvious=each.obvious)
            for number, each in fine.items()
        ],
        lessons=coach.lessons(mistakes),
    )


def _marked(number: int, verdict: coach.Mistake | coach.FineMove) -> Json:
    # By suit, since there may be more than a phone shows in one fan.
    by_suit = groupby(sorted(verdict.reason.counted, key=itemgetter(1)), key=itemgetter(1))
    rows = {**verdict.shown, "counted": [list(cards) for _, cards in by_suit]}
    shown = {name: [*filter(None, groups)] for name, groups in rows.items() if any(groups)}
    return {"number": number, "why": verdict.reason.why, "shown": shown}


class ReviewKey(NamedTuple):
    part_id: str
    round: int
    seat: int


class Stored(NamedTuple):
    key: ReviewKey
    made_at: datetime
    review: Review


async def stored_review(database: Database, key: ReviewKey) -> Json | None:
    wanted = select(reviews.c.review).filter_by(**key._asdict()).where(_IS_CURRENT)
    async with database.read() as connection:
        review: Json | None = await connection.scalar(wanted)
    return review


async def store_review(
    database: Database, key: ReviewKey, player_id: str | None, review: Review
) -> None:
    made = {"edition": coach.EDITION, "player_id": player_id, "made_at": database.now()}
    async with database.write() as connection:
        await connection.execute(_ADD, key._asdict() | made | {"review": review.model_dump()})


async def reviews_of(database: Database, player_id: str, game: str) -> list[Stored]:
    """The latest reviews of a player's own moves, the newest first."""
    query = (
        select(*reviews.c["part_id", "round", "seat", "made_at", "review"])
        .join_from(reviews, parts)
        .join(matches)
        .where(reviews.c.player_id == player_id, matches.c.game == game, _IS_CURRENT)
        .order_by(reviews.c.made_at.desc())
    )
    async with database.read() as connection:
        rows = await connection.execute(query.limit(limits.REVIEWS_SUMMED))
    return [Stored(ReviewKey(*row[:3]), row.made_at, Review(**row.review)) for row in rows]
