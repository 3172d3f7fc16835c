"""Stores a room's members: everyone who has been in it, if only to watch."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players
from app.ledger.participants import Member, Roster
from app.ledger.tables import room_members, tally_entries
from app.platform.database import Database
from app.platform.database.columns import Moment
from app.platform.database.keyed_queries import Lookup
from app.platform.journal.changes import Change, Statement
from app.platform.user_text import search_key

_ADD_PLAYER = Statement(insert(players))
_known = players.alias()
# Changes nothing, but a merge or a deletion of this player either is over or waits for the commit.
LOCK_PLAYER = Statement(
    update(players)
    .where(
        players.c.id
        == select(func.coalesce(_known.c.merged_into, _known.c.id))
        .where(_known.c.id == bindparam("player"))
        .scalar_subquery()
    )
    .values(created_at=players.c.created_at)
)
# A room may learn of a merge late, so the id that it writes is looked up.
ADD_MEMBER = Statement(
    text("""
    INSERT INTO room_members (room_id, player_id, colour, joined_at, seen_at)
    SELECT :room, coalesce(merged_into, id), :colour, :at, :at FROM players WHERE id = :player
    ON CONFLICT DO NOTHING""").bindparams(bindparam("at", type_=Moment))
)
ONE_MEMBER = update(room_members).filter_by(
    room_id=bindparam("room"), player_id=bindparam("player")
)
_MOVE_MEMBER = Statement(ONE_MEMBER)
_SET_DEVICE = Statement(ONE_MEMBER)
_MEMBERS = Lookup(
    select(room_members.c.room_id, *players.c["id", "name", "face", "named_at"])
    .add_columns(*room_members.c["colour", "joined_at", "has_device"])
    .join_from(room_members, players)
)


class Pass(NamedTuple):
    """The host passed a member's place on."""

    former: str
    heir: str
    at: datetime


def add_member(change: Change, player_id: str, colour: int, at: datetime) -> None:
    change.add(LOCK_PLAYER, player=player_id)
    change.add(ADD_MEMBER, room=change.room_id, player=player_id, colour=colour, at=at)


def add_name(change: Change, player_id: str, name: str, at: datetime) -> None:
    """Goes with `add_member`, for someone who has no device and so is no player yet."""
    change.add(_ADD_PLAYER, id=player_id, name=name, name_key=search_key(name), created_at=at)
    change.add(_SET_DEVICE, room=change.room_id, player=player_id, has_device=False)


def move_member(change: Change, member: Member) -> None:
    place = {"colour": member.colour, "joined_at": member.joined_at}
    change.add(_MOVE_MEMBER, room=change.room_id, player=member.id, **place)


async def rosters_of(connection: AsyncConnection, room_ids: Collection[int]) -> dict[int, Roster]:
    members = defaultdict(list)
    for room_id, *row in await connection.execute(_MEMBERS.query, {_MEMBERS.name: list(room_ids)}):
        members[room_id].append(Member(*row))
    return {room_id: Roster(members[room_id]) for room_id in room_ids}


async def members_of(database: Database, room_id: int) -> list[Member]:
    return [Member(*row) for row in await _MEMBERS.rows(database, room_id)]


async def heirs_of(connection: AsyncConnection, ids: Iterable[str]) -> dict[str, str]:
    """Whom those of them that were merged have become."""
    merged = select(*players.c["id", "merged_into"]).where(players.c.merged_into.is_not(None))
    return dict((await connection.execute(merged.where(players.c.id.in_({*ids})))).all())


async def passes_since(connection: AsyncConnection, room_id: int, since: datetime) -> list[Pass]:
    """Oldest first, under the ids that their people have now."""
    entry = tally_entries.c
    query = select(*entry["former_id", "player_id", "entered_at"]).order_by(entry.entered_at)
    query = query.filter_by(room_id=room_id, kind="pass").where(entry.entered_at >= since)
    rows = (await connection.execute(query)).all()
    heirs = await heirs_of(connection, (each for row in rows for each in row[:2])) if rows else {}
    return [Pass(heirs.get(former, former), heirs.get(heir, heir), at) for former, heir, at in rows]


async def pass_memberships_on(connection: AsyncConnection, former: str, heir: str) -> None:
    """In a room that both were in, the heir has the colour and the place of whoever came first."""
    mine, other = room_members.c, room_members.alias()
    both = other.c.room_id == mine.room_id, other.c.player_id.in_([former, heir])
    latest = select(func.max(other.c.seen_at)).where(*both).scalar_subquery()
    await connection.execute(
        update(room_members).where(mine.player_id.in_([former, heir])).values(seen_at=latest)
    )
    for loser, winner in ((former, heir), (heir, former)):
        earlier = select(other).where(
            other.c.room_id == mine.room_id,
            other.c.player_id == winner,
            other.c.joined_at <= mine.joined_at,
        )
        await connection.execute(
            delete(room_members).where(mine.player_id == loser, earlier.exists())
        )
    await connection.execute(
        update(room_members).filter_by(player_id=former).values(player_id=heir)
    )
