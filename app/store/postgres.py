"""Connects to Postgres with the URL as a hosting provider hands it out."""

from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import asyncpg
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

SCHEMES = ("postgres", "postgresql", "postgresql+asyncpg")

# asyncpg would send these to the server as settings, and the server refuses them.
_FOR_LIBPQ_ONLY = frozenset(
    {
        "channel_binding",
        "connect_timeout",
        "fallback_application_name",
        "gssencmode",
        "keepalives",
        "keepalives_count",
        "keepalives_idle",
        "keepalives_interval",
        "load_balance_hosts",
        "require_auth",
        "sslcompression",
        "sslsni",
        "tcp_user_timeout",
    }
)
# A frozen node must let go of its rooms' rows before their next owner gives up waiting.
_SESSION = "SET idle_in_transaction_session_timeout = '2s'; SET lock_timeout = '4s'"


def dsn_of(url: str) -> str:
    """
    >>> dsn_of("postgres://ada@db/kaadi?sslmode=require&channel_binding=require")
    'postgresql://ada@db/kaadi?sslmode=require'
    """
    parts = urlsplit(url)
    query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] not in _FOR_LIBPQ_ONLY])
    return f"postgresql://{parts.netloc}{parts.path}" + (f"?{query}" if query else "")


def postgres_engine(url: str, connections: int, **options: Any) -> AsyncEngine:
    dsn = dsn_of(url)

    async def connect() -> asyncpg.Connection:
        connection = await asyncpg.connect(dsn)
        await connection.execute(_SESSION)
        return connection

    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        pool_size=connections,
        max_overflow=0,
        **options,
    )
