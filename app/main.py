"""Puts the server together."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI

from app.common import metrics
from app.common.settings import Settings
from app.common.timings import Timings
from app.rooms.hub import Hub
from app.rooms.services import Services
from app.rooms.timing.bot_pool import Searchers
from app.store.database import Database
from app.store.journal.writer import Writer
from app.store.migrate import migrate
from app.web.context import Node
from app.web.errors import handle_errors
from app.web.middleware import SiteMiddleware
from app.web.pages.site import error_page
from app.web.rate_limits import RateLimiter
from app.web.routes import ROUTERS

# Each step of stopping gets this long, so that a dead database can't hold the process.
_STOPPING_SECONDS = 1.25


def create_app(
    settings: Settings,
    timings: Timings | None = None,
    seeds: Callable[[], bytes] = lambda: secrets.token_bytes(32),
) -> FastAPI:
    """Tests choose `timings` and `seeds` here, where no client can reach them."""
    times = timings or Timings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            database = Database(settings.database_url, times.database_deadline)
            stack.push_async_callback(lambda: _briefly(database.close()))
            await migrate(database)
            writer, searchers = Writer(database), Searchers(times.search)
            stack.callback(searchers.close)
            stack.push_async_callback(lambda: _briefly(writer.drain()))
            hub = Hub(Services(database, writer, searchers, times, settings.bot_delay, seeds))
            stack.callback(hub.close)
            for chore in (hub.keep_polling(), hub.keep_sweeping(), metrics.watch_loop_lag()):
                stack.callback(asyncio.create_task(chore).cancel)
            rates = RateLimiter(enabled=settings.rate_limits == "on")
            app.state.node = Node(settings, database, hub, rates)
            yield

    app = FastAPI(
        title="Kaadi",
        version=version("kaadi"),
        lifespan=lifespan,
        # FastAPI's own viewers for the schema load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.timings = times
    app.state.settings = settings
    for router in ROUTERS:
        app.include_router(router)
    handle_errors(app, error_page)
    app.add_middleware(SiteMiddleware, settings=settings)
    return app


async def _briefly(step: Awaitable[None]) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(step, _STOPPING_SECONDS)
