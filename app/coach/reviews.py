"""Keeps the coach's finished reviews."""

from typing import NamedTuple

from sqlalchemy import JSON, bindparam, select, text

from app.coach.tables import reviews
from app.platform.database import Database
from engine.types import Json

# Two nodes may finish the same review.
_ADD = text("""
    INSERT INTO reviews (part_id, round, seat, review) VALUES (:part_id, :round, :seat, :review)
    ON CONFLICT DO NOTHING""").bindparams(bindparam("review", type_=JSON))


class ReviewKey(NamedTuple):
    part_id: str
    round: int
    seat: int


async def stored_review(database: Database, key: ReviewKey) -> Json | None:
    wanted = select(reviews.c.review).filter_by(**key._asdict())
    async with database.read() as connection:
        review: Json | None = await connection.scalar(wanted)
    return review


async def store_review(database: Database, key: ReviewKey, review: Json) -> None:
    async with database.write() as connection:
        await connection.execute(_ADD, key._asdict() | {"review": review})
