"""Has every request wait for its address's turn, and charges the address for the time it takes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.platform import limits
from app.platform.cpu_time import Slices, metered
from app.platform.errors import RequestRefused
from app.platform.rates.rate_limits import address_of
from app.platform.rates.turns import Pacer, Turn
from app.web.auth import Visitor
from app.web.context import ThisNode, node_of
from app.web.errors import as_json


class PacingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(ClientDisconnect):
            if scope["type"] == "lifespan" or not node_of(HTTPConnection(scope)).rates.enabled:
                await self._app(scope, receive, send)
            else:
                await self._pace(HTTPConnection(scope), receive, send)

    async def _pace(self, client: HTTPConnection, receive: Receive, send: Send) -> None:
        scope, is_http = client.scope, client.scope["type"] == "http"
        place = client.state.place = _Place(node_of(client).pacer, address_of(client))

        async def leave_and_send(message: Message) -> None:
            # A client that is slow to read must not keep the turn.
            place.leave()
            await send(message)

        try:
            await place.wait()
        except RequestRefused as refused:
            refuse = as_json(refused)(scope, receive, send) if is_http else None
            await (refuse or send({"type": "websocket.close"}))
            return
        try:
            reads = scope.get("method", "GET") in ("GET", "HEAD")
            place.charge(limits.HTTP_WORK_PER_REQUEST if reads else limits.HTTP_WORK_PER_WRITE)
            answering = self._app(scope, receive, leave_and_send)
            # A socket's messages are counted by its room.
            await (metered(answering, place.charge) if is_http else answering)
        finally:
            place.leave()


def slices_of(request: Request) -> Slices:
    """For long work. Between slices others have their turns, and it stops if its client has gone.

    The route must have no database connection open when it breathes.
    """
    return Slices(partial(give_way, request))


def leave_turn(request: Request) -> None:
    if hasattr(request.state, "place"):
        request.state.place.leave()


async def give_way(request: Request) -> None:
    leave_turn(request)
    await asyncio.sleep(0)
    if await request.is_disconnected():
        raise ClientDisconnect
    if hasattr(request.state, "place"):
        await request.state.place.wait()


class _Place:
    """One request's place in the pacer's queue."""

    def __init__(self, pacer: Pacer, address: str) -> None:
        self.charge = partial(pacer.charge, address)
        self._pacer = pacer
        self._address = address
        self._turn: Turn | None = None

    async def wait(self) -> None:
        self._turn = self._pacer.ask(self._address)
        await self._turn.begun

    def leave(self) -> None:
        if self._turn is not None:
            self._pacer.end(self._turn)
            self._turn = None


async def _begin(request: Request, node: ThisNode, player: Visitor) -> AsyncIterator[Slices]:
    leave_turn(request)
    async with node.long_jobs.place(player.id if player else None, address_of(request)):
        await give_way(request)
        yield slices_of(request)


# The place is given up before the answer is sent, which a client may be slow to read.
LongJob = Annotated[Slices, Depends(_begin, scope="function")]
