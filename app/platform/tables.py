"""What is stored about the site as a whole."""

from sqlalchemy import Column, Table, Text

from app.platform.database.columns import Moment, metadata

# One row, which the migration makes.
site = Table(
    "site",
    metadata,
    # Random. It tells this site's backups from another's.
    Column("id", Text, primary_key=True),
    # When a node last said that it was running.
    Column("running_at", Moment, nullable=False),
    # When the last daily backup was made and found sound.
    Column("backed_up_at", Moment),
)

# Each stretch of a day or more in which no node ran.
downtimes = Table(
    "downtimes",
    metadata,
    Column("began_at", Moment, primary_key=True),
    Column("ended_at", Moment, nullable=False),
)
