"""One socket, as a room sees it: frames in, under its rate limits, and frames out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.identity.players import Player
from app.platform import limits
from app.platform.clock import Clock
from app.platform.errors import Refusal, RequestRefused
from app.platform.server.transport import Outbox
from app.rooms.commands import Command, Message
from app.rooms.commands.talking import Look
from app.rooms.frames import MessageId
from app.rooms.protocol import inbound
from app.rooms.protocol.meter import Meter
from app.rooms.protocol.outbound import ack, error

CLOSE_CODES = {
    Refusal.INTERNAL_ERROR: 1011,
    Refusal.UNAVAILABLE: 1013,
    Refusal.SERVER_FULL: 1013,
    Refusal.ROOM_MOVED: 4001,
    Refusal.TOO_FAST: 4002,
    Refusal.NOT_SIGNED_IN: 4401,
    Refusal.YOU_WERE_REMOVED: 4403,
    Refusal.KNOCK_DECLINED: 4403,
    Refusal.BANNED: 4403,
    Refusal.NO_SUCH_ROOM: 4404,
    Refusal.ROOM_CLOSED: 4404,
    Refusal.ROOM_LOCKED: 4423,
    Refusal.TOO_MANY_GUESSES: 4429,
    Refusal.TOO_MANY_SOCKETS: 4429,
    Refusal.TOO_MANY_SPECTATORS: 4429,
}


def close_for(outbox: Outbox, refusal: Refusal) -> None:
    outbox.close(CLOSE_CODES[refusal], refusal.code)


class Request(NamedTuple):
    """A well-formed message on its way to the room."""

    connection: "Connection"
    id: MessageId
    command: Command
    message: Message
    received_at: float


class Connection:
    __slots__ = (
        "_clock",
        "_excess",
        "_held",
        "_outbox",
        "_post",
        "is_cut_off",
        "is_looking",
        "meter",
        "player",
    )

    def __init__(
        self,
        player: Player,
        outbox: Outbox,
        post: Callable[[Request], None],
        clock: Clock,
        meter: Meter | None,
    ) -> None:
        self.player = player
        self._outbox = outbox
        self._post = post
        self._clock = clock
        self.meter = meter
        # False while the page is hidden.
        self.is_looking = True
        # It was closed because the server is stopping.
        self.is_cut_off = False
        self._held: list[bytes] | None = None
        self._excess = 0

    def receive(self, frame: bytes, is_text: bool) -> None:
        """Adds the checks of a message's shape and rate, then posts it to the room's queue."""
        if not is_text:
            frame = b""
        sent = inbound.decode(frame)
        message_id = inbound.id_of(frame, sent)
        try:
            if self.meter is not None:
                self.meter.count_frame()
            parsed = inbound.parse(frame, sent)
            if message_id is None:
                raise Refusal.BAD_MESSAGE(field="id")
            if self.meter is not None and parsed is not None:
                self.meter.count_command(parsed[0])
        except RequestRefused as refused:
            self._excess += refused.refusal is Refusal.TOO_FAST
            if self._excess > limits.EXCESS_MESSAGES:
                # A client that goes on regardless is not listening.
                self.close(Refusal.TOO_FAST)
            self._outbox.put(error(message_id, refused.said))
            return
        if parsed is None:
            # A ping skips the queue: a slow database must not look like a dead socket.
            self._outbox.put(ack(message_id))
        else:
            if type(parsed[1]) is Look:
                self.is_looking = parsed[1].looking
            request = Request(self, message_id, *parsed, self._clock.monotonic())
            self.in_order(partial(self._post, request), is_urgent=request.command.is_move)

    def in_order(self, post: Callable[[], None], *, is_urgent: bool) -> None:
        if self.meter is None:
            post()
        else:
            self.meter.pass_on(post, is_urgent=is_urgent)

    def send(self, frame: bytes) -> None:
        if self._held is None:
            self._outbox.put(frame)
        else:
            self._held.append(frame)

    def hold(self) -> bool:
        """Keeps frames back until `answer`, to share one packet. False if it did already."""
        is_new = self._held is None
        self._held = self._held or []
        return is_new

    def answer(self, *frames: bytes) -> None:
        held, self._held = self._held or (), None
        if held or frames:
            self._outbox.put(*held, *frames)

    def close(self, why: Refusal) -> None:
        close_for(self._outbox, why)
