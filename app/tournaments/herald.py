"""Tells this node's rooms of their tournaments and nights, which change on any node.

It polls a short mark of each. A socket is sent only the mark and its player's table, and a page
asks for the board only while it shows it.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary
from zlib import crc32

from sqlalchemy import ColumnElement, exists, func, select

from app.identity.tables import players
from app.ledger.tables import matches, room_members, rounds, tally_entries
from app.platform.database import Database
from app.rooms import jobs
from app.rooms.frames import encode
from app.rooms.hub import Hub
from app.rooms.room import Room
from app.rooms.tables import rooms
from app.tournaments.board import read_board
from app.tournaments.tables import nights, tournament_stages, tournament_tables, tournaments

# A poll looks back this far, for slow commits and for nodes whose clocks differ.
_OVERLAP = timedelta(seconds=10)
_BOARDS_KEPT = 100

_later = tournaments.alias()
_IS_LATEST = ~exists().where(
    _later.c.room_id == tournaments.c.room_id, _later.c.number > tournaments.c.number
)
_STAGE = select(func.max(tournament_stages.c.stage)).filter_by(tournament_id=tournaments.c.id)
_IN_STAGE = (
    tournament_tables.c.tournament_id == tournaments.c.id,
    tournament_tables.c.stage == _STAGE.correlate(tournaments).scalar_subquery(),
)
_MATCHES = tournament_tables.join(rooms).join(matches, matches.c.id == rooms.c.match_id)
# All that can change a board: its own row, its tables' matches and rounds, and who people are.
_MARKS = select(
    *tournaments.c["room_id", "id", "revision"],
    *(
        each.correlate(tournaments).scalar_subquery()
        for each in (
            select(func.count() + func.count(matches.c.ended_at))
            .select_from(_MATCHES)
            .where(*_IN_STAGE),
            select(func.count()).select_from(_MATCHES.join(rounds)).where(*_IN_STAGE),
            select(func.count() + func.count(tally_entries.c.struck_by)).where(
                tally_entries.c.room_id == tournaments.c.room_id
            ),
            select(rooms.c.lobby[("door", "removed")]).where(rooms.c.id == tournaments.c.room_id),
            *(
                select(func.max(players.c.changed_at)).where(
                    room_members.c.room_id == tournaments.c.room_id, room_members.c.player_id == who
                )
                for who in players.c["id", "merged_into"]
            ),
        )
    ),
)


class _Known(NamedTuple):
    mark: int
    board: bytes
    # Each player's table, while it is being played on phones.
    tables: dict[str, str]


class _News(NamedTuple):
    tournament: str | None = None
    mark: int = 0
    night: int = 0


class Herald:
    def __init__(self, database: Database, hub: Hub, interval: float) -> None:
        self._database = database
        self._hub = hub
        self._interval = interval
        self._told: WeakKeyDictionary[Room, _News] = WeakKeyDictionary()
        self._watched: set[int] = set()
        self._known: dict[str, _Known] = {}
        self._polled_at = database.now()
        self._is_due = asyncio.Event()
        self.wake = self._is_due.set

    async def board(self, tournament_id: str, mark: int | None = None) -> bytes:
        """As JSON. A hall asks for the same one all at once, so it is made once."""
        if (known := self._known.get(tournament_id)) and known.mark == mark:
            return known.board
        (row,) = await self._marks(tournaments.c.id == tournament_id)
        return (await self._know(tournament_id, _mark(row))).board

    async def poll(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._is_due.wait(), self._interval)
        self._is_due.clear()
        live, since = dict(self._hub.rooms), self._polled_at - _OVERLAP
        began = self._database.now()
        self._watched &= live.keys()
        # With no room live the database is left alone, so that a hosted one can sleep.
        if live:
            fresh = {room_id for room_id, room in live.items() if room not in self._told}
            asked = fresh | self._watched
            of_rooms = tournaments.c.room_id.in_(asked) | (tournaments.c.changed_at >= since)
            marks = {row.room_id: row for row in await self._marks(of_rooms & _IS_LATEST)}
            dated = select(*nights.c["room_id", "revision"]).where(
                nights.c.room_id.in_(asked | marks.keys()) | (nights.c.changed_at >= since)
            )
            async with self._database.read() as connection:
                dates = {row.room_id: row.revision for row in await connection.execute(dated)}
            for room_id in (asked | marks.keys() | dates.keys()) & live.keys():
                row = marks.get(room_id)
                news = _News(row.id, _mark(row)) if row else _News()
                await self._tell(live[room_id], news._replace(night=dates.get(room_id, 0)))
        self._polled_at = began

    async def _tell(self, room: Room, news: _News) -> None:
        if news != self._told.setdefault(room, _News()):
            self._watched.add(room.id)
            tables = (
                (await self._know(news.tournament, news.mark)).tables if news.tournament else {}
            )

            def bulletin(player_id: str) -> bytes:
                return encode(
                    {
                        "type": "bulletin",
                        "tournament": news.tournament,
                        "table": tables.get(player_id),
                        "board_mark": news.mark,
                        "night_mark": news.night,
                    }
                )

            room.post(jobs.Pin(bulletin))
            self._told[room] = news

    async def _marks(self, wanted: ColumnElement[bool]) -> Sequence[Any]:
        async with self._database.read() as connection:
            return (await connection.execute(_MARKS.where(wanted))).all()

    async def _know(self, tournament_id: str, mark: int) -> _Known:
        known = self._known.get(tournament_id)
        if known is None or known.mark != mark:
            async with self._database.read() as connection:
                board = await read_board(connection, tournament_id)
            in_play = (each for last in board.stages[-1:] for each in last.tables if not each.done)
            on_phones = (each for each in in_play if not each.real_cards)
            tables = {player: table.code for table in on_phones for player in table.players}
            self._known.pop(tournament_id, None)
            known = _Known(mark, board.model_dump_json().encode(), tables)
            self._known[tournament_id] = known
            if len(self._known) > _BOARDS_KEPT:
                del self._known[next(iter(self._known))]
        return known


def _mark(row: Sequence[Any]) -> int:
    return crc32(repr(tuple(row)).encode())
