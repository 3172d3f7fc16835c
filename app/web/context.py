"""What a route can reach of the running server."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.coach.reviewer import Reviewer
from app.ledger.summaries import Summaries
from app.platform.database import Database
from app.platform.downtime import Downtime
from app.platform.periodic import PeriodicTasks
from app.platform.rates.quota import Quota
from app.platform.rates.rate_limits import RateLimiter
from app.platform.rates.turns import LongJobs
from app.platform.settings import Settings
from app.puzzles.setter import Setter
from app.reminders.reminders import Reminders
from app.reminders.transport import WebPushTransport
from app.rooms.bot_pool import BotPool
from app.rooms.hub import Hub
from app.tournaments.herald import Herald
from app.tournaments.nights import NightReminders


@dataclass(frozen=True, slots=True)
class Node:
    settings: Settings
    database: Database
    downtime: Downtime
    hub: Hub
    rates: RateLimiter
    long_jobs: LongJobs
    summaries: Summaries
    periodic_tasks: PeriodicTasks
    bot_pool: BotPool
    reviewer: Reviewer
    setter: Setter
    # The workers' time for reviews and puzzles.
    practice: Quota
    push: WebPushTransport
    reminders: Reminders
    herald: Herald
    night_reminders: NightReminders


def node_of(client: HTTPConnection) -> Node:
    node: Node = client.app.state.node
    return node


async def _node(client: HTTPConnection) -> Node:
    # FastAPI would run a dependency that is not async in a thread.
    return node_of(client)


ThisNode = Annotated[Node, Depends(_node)]


def site_url(client: HTTPConnection) -> str:
    """The address that friends reach this site at, with no slash at its end."""
    return node_of(client).settings.public_url or f"{client.url.scheme}://{host_of(client)}"


def host_of(client: HTTPConnection) -> str:
    # Some tunnels rewrite Host. Another site's page can set neither header.
    forwarded = client.headers.get("x-forwarded-host", "").partition(",")[0].strip()
    return forwarded or client.headers.get("host", "")


def invite_url(client: HTTPConnection, code: str) -> str:
    return f"{site_url(client)}/r/{code}"
