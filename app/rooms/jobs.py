"""Everything that can come down a room's queue."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from app.identity.players import Identity
from app.rooms.protocol.connection import Connection, Request


class Connect(NamedTuple):
    connection: Connection
    # The room's epoch in the database when this socket connected.
    epoch: int


class Disconnect(NamedTuple):
    connection: Connection


class Save(NamedTuple):
    """Someone has come, and nothing has been stored since."""


class TimeUp(NamedTuple):
    """The turn clock ran out."""


class AutoMove(NamedTuple):
    """A bot or a stand-in has paused for long enough."""

    seat: int
    # The number of the plan that sent it. If the move went stale meanwhile, that plan has gone.
    plan: int


class Review(NamedTuple):
    """Time has passed: someone may have been gone too long, or the database may be back."""


class Wake(NamedTuple):
    """A slow game's alarm has rung, so the room is loaded even with nobody in it."""


class EpochRaised(NamedTuple):
    epoch: int


class PlayerChanged(NamedTuple):
    identity: Identity


class Pin(NamedTuple):
    """News from outside the room, for every socket now and for each that comes later."""

    # Gives a player's frame.
    bulletin: Callable[[str], bytes]


Job: TypeAlias = (
    Request
    | Connect
    | Disconnect
    | Save
    | TimeUp
    | AutoMove
    | Review
    | Wake
    | EpochRaised
    | PlayerChanged
    | Pin
)
