"""Alembic's entry point. The server hands it a connection that is in a transaction."""

from typing import Literal

from alembic import context

from app.platform.database.columns import Moment
from app.schema import metadata


def _render(kind: str, item: object, _context: object) -> str | Literal[False]:
    # A migration must not import the app, which later releases change.
    return "sa.DateTime(timezone=True)" if kind == "type" and isinstance(item, Moment) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    # SQLite alters a table by copying it.
    render_as_batch=True,
    render_item=_render,
)
with context.begin_transaction():
    context.run_migrations()
