"""Opens and ends the rooms that are a tournament's tables, on whichever node they may be."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.members import ADD_MEMBER
from app.platform.codes import ROOM_CODE_LENGTH, new_code
from app.rooms.state.lobby import Fixture, Lobby, Roles, Seat, Seating, TableClock
from app.rooms.state.settings import Settings
from app.rooms.store.rooms import break_off_matches, lobby_columns
from app.rooms.tables import rooms


async def open_tables(
    connection: AsyncConnection,
    settings: Settings,
    fixture: Fixture,
    line_ups: Sequence[Sequence[str]],
    at: datetime,
    organiser: str | None = None,
) -> list[int]:
    """Gives the rooms' ids. Nobody is a host at a table, so nobody there can change it."""
    # It begins even if nobody comes.
    clock = TableClock(wake_at=None if fixture.real_cards else fixture.starts_by)
    same = {"epoch": 0, "epoch_at": at, "created_at": at, "active_at": at}
    rows = []
    for players in line_ups:
        lobby = Lobby(
            settings=settings,
            seating=Seating(seats=tuple(Seat(player_id=each) for each in players)),
            roles=Roles(host=None, owner=organiser if fixture.real_cards else None),
            clock=clock,
            fixture=fixture,
        )
        own = {"code": new_code(ROOM_CODE_LENGTH), "parent_id": fixture.room_id}
        rows.append(same | own | lobby_columns(lobby.to_stored()))
    made = await connection.execute(insert(rooms).returning(*rooms.c["code", "id"]), rows)
    by_code = {row.code: row.id for row in made}
    ids = [by_code[row["code"]] for row in rows]
    # These rows only record who is there. Names and colours are the parent room's.
    members = [
        {"room": room_id, "player": player, "colour": 0, "at": at}
        for room_id, players in zip(ids, line_ups, strict=True)
        for player in players
    ]
    await connection.execute(ADD_MEMBER.sql, members)
    return ids


async def end_tables(connection: AsyncConnection, ids: Sequence[int], at: datetime) -> None:
    """On the rounds that they have finished. One that has not begun never will."""
    await break_off_matches(connection, ids, at, keeps_results=True)

    def ended(lobby: Lobby) -> Lobby:
        assert lobby.fixture is not None
        return replace(lobby, fixture=replace(lobby.fixture, is_ended=True), clock=TableClock())

    await _rewrite(connection, ids, ended)


async def hand_pads_on(
    connection: AsyncConnection, ids: Sequence[int], organiser: str, at: datetime
) -> None:
    """The organiser may score any table that plays with real cards."""
    taken = update(rooms).where(rooms.c.id.in_(ids)).values(epoch=rooms.c.epoch + 1, epoch_at=at)
    await connection.execute(taken)
    roles = Roles(host=None, owner=organiser)
    await _rewrite(connection, ids, lambda lobby: replace(lobby, roles=roles))


async def _rewrite(
    connection: AsyncConnection, ids: Sequence[int], change: Callable[[Lobby], Lobby]
) -> None:
    """Their epochs must have been raised, so that no node writes over it."""
    stored = await connection.execute(select(*rooms.c["id", "lobby"]).where(rooms.c.id.in_(ids)))
    for row in stored.all():
        columns = lobby_columns(change(Lobby.from_stored(row.lobby)).to_stored())
        await connection.execute(update(rooms).values(columns).filter_by(id=row.id))
