"""What a room must read before it changes its tally: entries may be corrected long afterwards."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import and_, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.members import heirs_of
from app.ledger.tables import room_members, rounds, tally_entries

_entries = tally_entries.c
WITH_ROUNDS = tally_entries.outerjoin(
    rounds, and_(rounds.c.match_id == _entries.match_id, rounds.c.round == _entries.round)
)


class Entered(NamedTuple):
    room_id: int
    key: str
    kind: str
    season: int
    struck_by: str | None
    # Only a round has these.
    match_id: str | None
    round: int
    last_seq: int
    played_at: datetime


class Place(NamedTuple):
    """Where a round with real cards falls."""

    # Among all that were entered for its match, struck out or not.
    round: int
    # In the order of play, where a correction takes no new place.
    last_seq: int
    season: int
    played_at: datetime


async def entry_with_key(connection: AsyncConnection, room_id: int, key: str) -> Entered | None:
    query = (
        select(*_entries["room_id", "key", "kind", "season", "struck_by", "match_id", "round"])
        .add_columns(*rounds.c["last_seq", "ended_at"])
        .select_from(WITH_ROUNDS)
        .where(_entries.room_id == room_id, _entries.key == key)
    )
    return next(map(Entered._make, await connection.execute(query)), None)


async def next_place(
    connection: AsyncConnection, room_id: int, match_id: str, played_at: datetime
) -> Place:
    so_far = select(func.count(), func.max(rounds.c.last_seq)).filter_by(match_id=match_id)
    entered, last_seq = (await connection.execute(so_far)).one()
    season = select(func.max(_entries.season)).filter_by(room_id=room_id, kind="season")
    return Place(
        round=entered + 1,
        last_seq=(last_seq or 0) + 1,
        season=await connection.scalar(season.where(_entries.entered_at <= played_at)) or 1,
        played_at=played_at,
    )


async def passed_names(connection: AsyncConnection, room_id: int) -> dict[str, str]:
    """Who was given each of the room's names with no device."""
    names = select(room_members.c.player_id).filter_by(room_id=room_id, has_device=False)
    passes = select(*_entries["former_id", "player_id"]).filter_by(room_id=room_id, kind="pass")
    passes = passes.where(_entries.former_id.in_(names)).order_by(_entries.entered_at)
    return dict((await connection.execute(passes)).all())


async def known_now(connection: AsyncConnection, room_id: int, ids: Collection[str]) -> list[str]:
    """A pad that was offline may name someone who has since been merged, or passed on."""
    passed = await passed_names(connection, room_id)
    owners = [passed.get(each, each) for each in ids]
    heirs = await heirs_of(connection, owners)
    return [heirs.get(each, each) for each in owners]
