"""A room's sockets: who may join them, and what each is told."""

from collections import deque
from collections.abc import Collection

import orjson

from app.common import limits
from app.common.errors import Refusal
from app.rooms.protocol.connection import Connection
from app.rooms.protocol.outbound import room_message
from app.rooms.state.live_match import Play
from app.rooms.state.presence import Attendance
from app.rooms.state.room_state import News, Table
from app.rooms.timing.turn_clock import Clock
from engine.types import Json

_CHAT_LINES_KEPT = 30


class Audience:
    def __init__(self, code: str) -> None:
        self.attendance = Attendance()
        self._code = code
        self._connections: list[Connection] = []
        self._newcomers: list[Connection] = []
        self._last_room = b""
        self._chat: deque[Json] = deque(maxlen=_CHAT_LINES_KEPT)

    def __bool__(self) -> bool:
        return bool(self._connections)

    def __contains__(self, connection: Connection) -> bool:
        return connection in self._connections

    def admit(self, table: Table, connection: Connection) -> None:
        player, present, people = connection.player, self.attendance.present, table.lobby.people
        table.lobby.check_admits(player.id)
        if player.id not in present and player.id not in people:
            if len(present.keys() - people) >= limits.SPECTATORS_PER_ROOM:
                raise Refusal.TOO_MANY_SPECTATORS()
        elif present[player.id] >= limits.SOCKETS_PER_PLAYER_IN_ROOM:
            # On a bad line the old sockets are dead ones, so it is they that give way.
            oldest = next(each for each in self._connections if each.player.id == player.id)
            self._put_out(table, oldest, Refusal.TOO_MANY_SOCKETS)
        self._connections.append(connection)
        self._newcomers.append(connection)
        self.attendance.arrive(player.id)
        table.names[player.id] = player.name
        table.show_room()

    def release(self, table: Table | None, connection: Connection) -> None:
        if connection in self._connections:
            self._connections.remove(connection)
            is_seated = table is None or connection.player.id in table.lobby.people
            self.attendance.depart(connection.player.id, is_seated=is_seated)

    def close_all(self, why: Refusal) -> None:
        for connection in self._connections:
            connection.close(why)
        self._connections.clear()

    def tell(self, table: Table, news: News, clock: Clock) -> None:
        """Called only once what the news is about has been stored."""
        everyone, newcomers = self._connections, self._newcomers
        if news.room:
            self._put_out_the_unwelcome(table)
            self._tell_room(table)
        if table.play is not None and (news.state or newcomers):
            _tell_state(everyone if news.state else newcomers, table.play, news, clock)
        if newcomers:
            if self._chat:
                _tell(newcomers, {"type": "chat_log", "lines": list(self._chat)})
            newcomers.clear()
        for remark in news.remarks:
            _tell(everyone, remark)
            if remark["type"] == "chat":
                self._chat.append({key: remark[key] for key in ("player_id", "name", "text")})

    def forget_chat_of(self, player_id: str) -> None:
        kept = [line for line in self._chat if line["player_id"] != player_id]
        self._chat = deque(kept, maxlen=_CHAT_LINES_KEPT)

    def _put_out_the_unwelcome(self, table: Table) -> None:
        for connection in list(self._connections):
            player_id = connection.player.id
            if table.names.get(player_id) is None:
                # Merged or deleted. Connecting again tells the client which.
                self._put_out(table, connection, Refusal.ROOM_MOVED)
            elif player_id in table.lobby.removed and player_id not in table.lobby.people:
                self._put_out(table, connection, Refusal.YOU_WERE_REMOVED)

    def _put_out(self, table: Table, connection: Connection, why: Refusal) -> None:
        connection.close(why)
        self.release(table, connection)

    def _tell_room(self, table: Table) -> None:
        message = room_message(self._code, table)
        plain = orjson.dumps(message)
        for connection in self._newcomers if plain == self._last_room else self._connections:
            connection.send(orjson.dumps(message | {"you": connection.player.id}))
        self._last_room = plain


def _tell(connections: Collection[Connection], message: Json) -> None:
    frame = orjson.dumps(message)
    for connection in connections:
        connection.send(frame)


def _tell_state(connections: Collection[Connection], play: Play, news: News, clock: Clock) -> None:
    seats = [play.seat_of(connection.player.id) for connection in connections]
    distinct = set(seats)
    outcome, (ms_left, ms_total) = news.outcome, clock.reading()
    frames = {}
    for seat, view in zip(distinct, play.match.views(distinct), strict=True):
        state = {
            "type": "state",
            "seq": play.seq,
            "seat": seat,
            "view": view,
            "events": () if outcome is None else outcome.events_for(seat),
            "ms_left": ms_left,
            "ms_total": ms_total,
        }
        if news.stand_in:
            state["stand_in"] = True
        frames[seat] = orjson.dumps(state)
    for connection, seat in zip(connections, seats, strict=True):
        connection.send(frames[seat])
