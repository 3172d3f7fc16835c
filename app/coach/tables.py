"""What the coach has worked out."""

from sqlalchemy import JSON, Column, ForeignKey, SmallInteger, Table, Text

from app.platform.database.columns import metadata

reviews = Table(
    "reviews",
    metadata,
    Column("part_id", Text, ForeignKey("parts.id", ondelete="CASCADE"), primary_key=True),
    Column("round", SmallInteger, primary_key=True, autoincrement=False),
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    # The route's whole answer.
    Column("review", JSON, nullable=False),
)
