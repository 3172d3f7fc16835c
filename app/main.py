"""Puts the server together. `app` is the ASGI application, for `uvicorn app.main:app`."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI

from app.admin.daily_backups import back_up_today, check_none_left_behind, publish_last_backup
from app.admin.sweep import abandon_idle_matches, sweep_unplayed
from app.coach.reviewer import Reviewer
from app.ledger.summaries import Summaries
from app.platform import limits, metrics
from app.platform.assets import assets
from app.platform.clock import SystemClock
from app.platform.database import Database, Unavailable, is_outage, sqlite
from app.platform.database.migrate import migrate
from app.platform.downtime import Downtime
from app.platform.journal.writer import Writer
from app.platform.periodic import PeriodicTasks
from app.platform.rates.quota import Quota
from app.platform.rates.rate_limits import RateLimiter
from app.platform.rates.turns import LongJobs
from app.platform.server.from_environment import AppFromEnvironment
from app.platform.settings import Settings
from app.platform.timings import Timings
from app.puzzles.setter import Setter
from app.reminders.reminders import Reminders
from app.reminders.transport import WebPushTransport
from app.rooms.bot_pool import BotPool
from app.rooms.hub import Hub
from app.rooms.loading import prepare_queries
from app.rooms.services import Services
from app.routes import ROUTERS
from app.site.pages import error_page
from app.tournaments.herald import Herald
from app.tournaments.nights import NightReminders
from app.web.context import Node
from app.web.errors import handle_errors
from app.web.middleware import SiteMiddleware
from app.web.pacing import PacingMiddleware

log = logging.getLogger(__name__)

# Each step of stopping gets this long, so that a dead database can't hold the process.
_STOPPING_SECONDS = 1.25
_BACKUP_CHECK_SECONDS = 600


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
            clock = SystemClock()
            database = Database(settings.database_url, times.database_deadline, clock=clock)
            stack.push_async_callback(lambda: _briefly(database.close(), "close the database"))
            await migrate(database, wait=settings.database_wait, if_new=partial(_begin, settings))
            downtime = Downtime(database)
            await downtime.load()
            summaries = Summaries(database)
            await summaries.make_marked()
            await prepare_queries(database)
            writer, bot_pool = Writer(database), BotPool(times.search)
            stack.callback(bot_pool.close)
            stack.push_async_callback(lambda: _briefly(writer.drain(), "finish writing"))
            push = WebPushTransport(database, times.send_deadline)
            stack.push_async_callback(push.close)
            origins = settings.allowed_push_origins
            catalogue = assets(settings.locales).catalogue
            reminders = Reminders(clock, database, push, origins, catalogue)
            stack.push_async_callback(reminders.close, _STOPPING_SECONDS / 2)
            rates = RateLimiter(clock, writer.drain, enabled=settings.rate_limits == "on")
            services = Services(
                clock=clock,
                database=database,
                downtime=downtime,
                writer=writer,
                summaries=summaries,
                bot_pool=bot_pool,
                reminders=reminders,
                timings=times,
                bot_delay=settings.bot_delay,
                rates=rates,
                seeds=seeds,
            )
            hub = Hub(services)
            stack.callback(hub.close)
            tasks = PeriodicTasks(Unavailable, is_outage)
            stack.callback(tasks.stop)
            tasks.start("poll", hub.poll, times.poll_interval)
            tasks.start("alarms", hub.wake_due_rooms, times.poll_interval)
            herald = Herald(database, hub, times.poll_interval)
            tasks.start("bulletins", herald.poll, 0)
            night_reminders = NightReminders(database, reminders, times.sweep_interval)
            tasks.start("nights", night_reminders.send_due, times.poll_interval)
            tasks.start("merge", summaries.finish, 0)
            sweep = partial(_sweep, database, downtime, settings, times, summaries)
            tasks.start("sweep", sweep, times.sweep_interval)
            if settings.backups_kept and not database.is_postgres:
                back_up = partial(back_up_today, database, settings)
                tasks.start("backup", back_up, _BACKUP_CHECK_SECONDS)
            stack.callback(asyncio.create_task(metrics.watch_loop_lag()).cancel)
            quota = partial(Quota, bot_pool.behind_live_play, clock, limited=rates.enabled)
            practice = quota(limits.PRACTICE_WORK_PER_PLAYER, limits.PRACTICE_WORK_PER_ADDRESS)
            # A share of its own, or a long game against hard bots would leave none for a review.
            retries = quota(limits.RETRY_WORK_PER_PLAYER, limits.RETRY_WORK_PER_ADDRESS)
            reviewer = Reviewer(database, bot_pool, clock, practice, retries)
            stack.callback(reviewer.close)
            app.state.node = Node(
                settings,
                database,
                downtime,
                hub,
                rates,
                LongJobs(),
                summaries,
                tasks,
                bot_pool,
                reviewer,
                Setter(database, practice),
                practice,
                push,
                reminders,
                herald,
                night_reminders,
            )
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
    # Inside the other, so that a body has arrived before its request takes a turn.
    app.add_middleware(PacingMiddleware)
    app.add_middleware(SiteMiddleware, settings=settings)
    return app


def _begin(settings: Settings) -> None:
    """A database with no site may mean a mistyped name, a lost volume or a failed copy."""
    check_none_left_behind(settings)
    url = settings.database_url
    place = sqlite.path_of(url) if sqlite.is_url(url) else "The database of DATABASE_URL"
    log.warning("%s holds no site, so a new and empty site starts there.", place)


async def _sweep(
    database: Database,
    downtime: Downtime,
    settings: Settings,
    timings: Timings,
    summaries: Summaries,
) -> None:
    # A node may have died while it made them.
    summaries.wake()
    await downtime.note_running()
    await publish_last_backup(database)
    idle_since = downtime.ago(timedelta(seconds=timings.idle_match))
    if count := await abandon_idle_matches(database, idle_since):
        log.info("Abandoned %d idle matches.", count)
    if settings.sweep_days:
        swept = await sweep_unplayed(database, downtime.ago(timedelta(days=settings.sweep_days)))
        if any(swept):
            log.info("Removed %d matches, %d rooms and %d players with no finished round.", *swept)


async def _briefly(step: Awaitable[None], purpose: str) -> None:
    try:
        await asyncio.wait_for(step, _STOPPING_SECONDS)
    except TimeoutError:
        log.warning("Stopping without waiting any longer to %s.", purpose)


app = AppFromEnvironment(create_app)
