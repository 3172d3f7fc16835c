"""Everything that can come down a room's queue."""

import asyncio
from typing import NamedTuple, TypeAlias

from app.rooms.protocol.connection import Connection
from app.rooms.protocol.inbound import Message, MessageId
from app.store.identity.players import Identity
from engine.types import Json


class Request(NamedTuple):
    connection: Connection
    id: MessageId
    message: Message
    received_at: float


class Join(NamedTuple):
    connection: Connection
    # The room's epoch in the database when this socket connected.
    epoch: int


class Part(NamedTuple):
    connection: Connection


class TimeUp(NamedTuple):
    """The clock ran out."""


class AutoMove(NamedTuple):
    """A bot or a stand-in has paused for long enough."""

    seat: int
    searched: Json | None
    # What sent it. A move that went stale meanwhile has had its task replaced.
    task: asyncio.Task[None] | None


class Review(NamedTuple):
    """Time has passed: someone may have been gone too long, or the database may be back."""


class EpochRaised(NamedTuple):
    epoch: int


class PlayerChanged(NamedTuple):
    identity: Identity


Job: TypeAlias = Request | Join | Part | TimeUp | AutoMove | Review | EpochRaised | PlayerChanged
