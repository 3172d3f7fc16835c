"""What concerns the whole site."""

from sqlalchemy import Column, Table, Text

from app.platform.database.columns import Moment, metadata

# The operator's latest notices to all tables. Nodes poll them.
site_notices = Table(
    "site_notices",
    metadata,
    Column("key", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("posted_at", Moment, nullable=False),
)
