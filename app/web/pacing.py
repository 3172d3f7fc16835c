"""Has every request wait for its address's turn, and charges the address for the time it takes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from app.platform import limits
from app.platform.cpu_time import Slices, metered
from app.platform.errors import Refusal
from app.platform.rates.rate_limits import address_of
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
        pacer, address = node_of(client).rates.pacer, address_of(client)
        charge = partial(pacer.work.spend, address)
        if pacer.waiting(address, "request") >= limits.WAITING_REQUESTS_PER_ADDRESS:
            refuse = as_json(Refusal.TOO_FAST())(scope, receive, send) if is_http else None
            await (refuse or send({"type": "websocket.close"}))
            return
        async with pacer.turn(address, "request"):
            reads = scope.get("method") in ("GET", "HEAD")
            charge(limits.WORK_PER_MESSAGE if reads else limits.WORK_PER_WRITE)
            if is_http:
                await metered(self._app(scope, receive, send), charge)
                return
        # A socket's messages are counted one by one.
        await self._app(scope, receive, send)


def slices_of(request: Request) -> Slices:
    """For long work. Between slices others have their turns, and it stops if its client has gone.

    The route must have no database connection open when it breathes.
    """
    return Slices(partial(_give_way, request))


async def _give_way(request: Request) -> None:
    await node_of(request).rates.pacer.give_way(address_of(request))
    if await request.is_disconnected():
        raise ClientDisconnect


async def _begin(request: Request, node: ThisNode, player: Visitor) -> AsyncIterator[Slices]:
    async with node.long_jobs.place(player.id if player else None, address_of(request)):
        await _give_way(request)
        yield slices_of(request)


# The place is given up before the answer is sent, which a client may be slow to read.
LongJob = Annotated[Slices, Depends(_begin, scope="function")]
# For a route that only sometimes has long work.
long_job = asynccontextmanager(_begin)
