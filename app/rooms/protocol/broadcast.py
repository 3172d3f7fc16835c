"""A room's sockets: who may join them, and what each is sent."""

from collections.abc import Callable, Collection

from app.platform import limits
from app.platform.errors import Refusal, RequestRefused
from app.platform.server.transport import GameFrame
from app.rooms.frames import Frame, encode
from app.rooms.protocol.connection import Connection
from app.rooms.protocol.curtains import Curtains
from app.rooms.protocol.doorstep import Doorstep
from app.rooms.protocol.outbound import Countdown, room_message, sheet_message, state_frames
from app.rooms.state.presence import Presence
from app.rooms.state.room_state import RoomState
from app.rooms.state.unit_of_work import Updates


class Broadcaster:
    def __init__(self, code: str, presence: Presence) -> None:
        self._code = code
        self._presence = presence
        self._connections: list[Connection] = []
        # Those that have yet to be sent the room as it stands.
        self._newcomers: list[Connection] = []
        self._last_room = self._last_crowd = self._last_sheet = 0
        self._bulletin: Callable[[str], bytes] | None = None
        self.doorstep = Doorstep()
        self.curtains = Curtains()

    def __bool__(self) -> bool:
        return bool(self._connections or self.doorstep.waiting)

    def __contains__(self, connection: Connection) -> bool:
        return connection in self._connections

    def is_looking(self, player_id: str) -> bool:
        return player_id in [each.player.id for each in self._connections if each.is_looking]

    def pin(self, bulletin: Callable[[str], bytes]) -> None:
        self._bulletin = bulletin
        self._send_bulletin([each for each in self._connections if each not in self._newcomers])

    def _send_bulletin(self, connections: Collection[Connection]) -> None:
        if self._bulletin is not None:
            for connection in connections:
                connection.send(self._bulletin(connection.player.id))

    def add(self, room: RoomState, connection: Connection) -> None:
        room.access.require_admitted(connection.player.id)
        if self.doorstep.must_knock(room, connection.player.id):
            self.doorstep.knock(connection, room.services.clock.monotonic())
            room.refresh()
        else:
            self._let_in(room, connection)

    def answer_door(self, room: RoomState) -> None:
        """Called before a change is stored, since whoever comes in becomes a member."""
        for connection in self.doorstep.take_admitted(room):
            try:
                self._let_in(room, connection)
            except RequestRefused as refused:
                connection.close(refused.refusal)

    def _let_in(self, room: RoomState, connection: Connection) -> None:
        player, connected, people = connection.player, self._presence.connected, room.seats.people
        if player.id not in connected and player.id not in people:
            if len(connected - people) >= limits.SPECTATORS_PER_ROOM:
                raise Refusal.TOO_MANY_SPECTATORS()
            if connection.meter is not None and player.id not in room.names.members:
                fixture = room.lobby.fixture
                connection.meter.count_newcomer(fixture.room_code if fixture else self._code)
        elif self._presence.sockets_of(player.id) >= limits.SOCKETS_PER_PLAYER_IN_ROOM:
            # On a bad line the old sockets are dead ones, so it is they that give way.
            oldest = next(each for each in self._connections if each.player.id == player.id)
            self._close(oldest, Refusal.TOO_MANY_SOCKETS)
        self._connections.append(connection)
        self._newcomers.append(connection)
        self._presence.connect(player.id, player.new_to)
        room.names.learn([player.identity])
        room.names.join(player.id, room.chat.after_last_line(room.services.clock.now()))

    def remove(self, connection: Connection) -> None:
        self.doorstep.leave(connection)
        self.curtains.forget(connection)
        if connection in self._connections:
            self._connections.remove(connection)
            self._presence.disconnect(connection.player.id, is_stopping=connection.is_cut_off)

    def close_all(self, why: Refusal) -> None:
        for connection in (*self._connections, *self.doorstep.waiting):
            connection.close(why)
        self.doorstep.waiting.clear()
        self._connections.clear()

    def broadcast(self, room: RoomState, updates: Updates, countdown: Countdown) -> None:
        """Called only once what the updates are about has been stored."""
        everyone, newcomers, match = self._connections, self._newcomers, room.match
        held: list[Connection] = []
        if updates.room:
            self._close_the_unwelcome(room)
            held = [connection for connection in everyone if connection.hold()]
            self._send_room(room)
            self.doorstep.tell_hosts(room, everyone)
        # A socket whose curtain has moved has another view, so it starts afresh like a newcomer.
        fresh = newcomers + self.curtains.follow(room)
        if match is not None and (updates.state or fresh):
            due = everyone if updates.state else fresh
            seats = [self.curtains.seat_shown(room, connection) for connection in due]
            frames = state_frames(match, set(seats), updates, countdown)
            for connection, seat in zip(due, seats, strict=True):
                connection.send(frames[seat])
        if updates.recap or fresh:
            self._send_recaps(room, everyone if updates.recap else fresh)
        for connection in newcomers:
            if lines := room.chat.lines_for(connection.player.id):
                connection.send(encode({"type": "chat_log", "lines": lines}))
            self._send_bulletin([connection])
        newcomers.clear()
        for message in updates.messages:
            _send(everyone, message)
        for connection in held:
            connection.answer()

    def _close_the_unwelcome(self, room: RoomState) -> None:
        for connection in list(self._connections):
            if not room.names.exists(connection.player.id):
                # Merged, deleted or banned. Connecting again tells the client which.
                self._close(connection, Refusal.ROOM_MOVED)
            elif room.lobby.is_removed(connection.player.id):
                self._close(connection, Refusal.YOU_WERE_REMOVED)

    def _close(self, connection: Connection, why: Refusal) -> None:
        connection.close(why)
        self.remove(connection)

    def _send_room(self, room: RoomState) -> None:
        whole, hosts = room_message(self._code, room), room.hosts.empowered
        # Only hosts are told of a whole crowd, or each arrival would cost every phone a long frame.
        message = whole | {"spectators": whole["spectators"][: limits.SPECTATORS_LISTED]}
        # Kept as a hash, since orjson's result holds on to a buffer of several times its size.
        room_hash = hash(encode(message))
        crowd_hash = hash(encode(whole)) if whole != message else room_hash
        for connection in self._connections:
            is_host = connection.player.id in hosts
            is_news = crowd_hash != self._last_crowd if is_host else room_hash != self._last_room
            if is_news or connection in self._newcomers:
                frame = whole if is_host else message
                connection.send(encode(frame | {"you": connection.player.id}))
        self._last_room, self._last_crowd = room_hash, crowd_hash
        if room.match is not None:
            sheet = encode(sheet_message(room.match, room.names.roster))
            for connection in (
                self._newcomers if hash(sheet) == self._last_sheet else self._connections
            ):
                connection.send(sheet)
            self._last_sheet = hash(sheet)

    def _send_recaps(self, room: RoomState, connections: Collection[Connection]) -> None:
        if (match := room.match) is None or not room.is_playing:
            return
        seats = [self.curtains.seat_shown(room, connection) for connection in connections]
        for connection, moves in zip(connections, match.log.recaps(match.game, seats), strict=True):
            if moves:
                connection.send(GameFrame(encode({"type": "recap", "moves": moves})))


def _send(connections: Collection[Connection], message: Frame) -> None:
    frame = encode(message)
    for connection in connections:
        connection.send(frame)
