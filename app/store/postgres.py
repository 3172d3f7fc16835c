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
# libpq's way to verify the server against the machine's own authorities. asyncpg's is ssl=True.
_SYSTEM_ROOTS = ("sslrootcert", "system")
# A frozen node must let go of its rooms' rows before their next owner gives up waiting.
_SESSION = "SET idle_in_transaction_session_timeout = '2s'; SET lock_timeout = '4s'"


def dsn_of(url: str) -> str:
    """
    >>> dsn_of("postgres://ada@db/kaadi?sslmode=require&channel_binding=require")
    'postgresql://ada@db/kaadi?sslmode=require'
    """
    parts = urlsplit(url)
    pairs = parse_qsl(parts.query)
    query = urlencode([p for p in pairs if p[0] not in _FOR_LIBPQ_ONLY and p != _SYSTEM_ROOTS])
    return f"postgresql://{parts.netloc}{parts.path}" + (f"?{query}" if query else "")


def postgres_engine(url: str, connections: int, **options: Any) -> AsyncEngine:
    dsn = dsn_of(url)
    ssl = True if _SYSTEM_ROOTS in parse_qsl(urlsplit(url).query) else None

    async def connect() -> asyncpg.Connection:
        try:
            connection = await asyncpg.connect(dsn, ssl=ssl)
        except (OSError, asyncpg.InterfaceError):
            # Some of these are ValueErrors too, and say plainly what is wrong.
            raise
        except ValueError:
            # Its text may quote a piece of the password.
            raise ConnectionError("its host, its port or an option is malformed") from None
        await connection.execute(_SESSION)
        return connection

    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        pool_size=connections,
        max_overflow=0,
        **options,
    )
