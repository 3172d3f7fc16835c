"""Reads all that a room's tally adds up: each seat's score in each round, and each entry."""

from collections.abc import AsyncIterator
from typing import Any

from sqlalchemy import Row, select

from app.ledger.evenings import read_evenings
from app.ledger.lines import Shown
from app.ledger.lookup import Key, older
from app.ledger.members import personas_in
from app.ledger.tables import matches, round_scores
from app.ledger.tally import Entry, entry_from
from app.ledger.tally_tables import tally_entries
from app.platform.database import Database

# Few enough matches that the rooms never wait long for the event loop.
_AT_ONCE = 25


async def scores_in(database: Database, room_id: int) -> AsyncIterator[tuple[Row[Any], int, Shown]]:
    """Rows of round_scores with their `game`, newest first.

    Each comes with its round's number at the table, and how to show whom it counts for.
    """
    at, match_id = matches.c.started_at, matches.c.id
    after = None
    while True:
        page = select(at, match_id).filter_by(room_id=room_id).where(older(at, match_id, after))
        page = page.order_by(at.desc(), match_id.desc()).limit(_AT_ONCE)
        async with database.read() as connection:
            keys = [Key._make(row) for row in await connection.execute(page)]
            if not keys:
                return
            found = await connection.execute(
                select(round_scores, matches.c.game, matches.c.chain_id)
                .join_from(round_scores, matches)
                .where(match_id.in_([key.id for key in keys]))
                .order_by(round_scores.c.last_seq.desc(), round_scores.c.seat)
            )
            rows, shown = found.all(), await personas_in(connection, [room_id])
            chains = list({row.chain_id for row in rows if row.chain_id})
            evenings = (await read_evenings(connection, chains, shown)).values()
        before = {part.id: part.first_round - 1 for each in evenings for part in each.matches}
        for row in rows:
            yield row, before.get(row.match_id, 0) + row.round, shown[room_id]
        after = keys[-1]


async def entries_in(database: Database, room_id: int) -> list[Entry]:
    async with database.read() as connection:
        rows = await connection.execute(select(tally_entries).filter_by(room_id=room_id))
        shown = (await personas_in(connection, [room_id]))[room_id]
    return [entry_from(row, shown) for row in rows]
