"""Turns a URL as a hosting provider hands it out into what asyncpg takes.

An option that only tunes another driver is dropped. One that demands safety is met or refused.
"""

import os
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from app.platform.errors import CannotStart

# asyncpg would send these to the server as settings, and the server refuses them.
_FOR_OTHER_DRIVERS = frozenset(
    {
        # libpq's.
        *("connect_timeout", "fallback_application_name", "load_balance_hosts"),
        *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
        *("sslcompression", "sslsni", "tcp_user_timeout"),
        # Those that hosts add for Prisma, node-postgres and their own poolers.
        *("connection_limit", "pgbouncer", "pool_timeout", "socket_timeout"),
        *("pool_mode", "statement_cache_size", "supa", "uselibpqcompat", "workaround"),
    }
)
# Other drivers' ways to say something, and libpq's. None stands for the default.
_SPELLINGS = {
    ("schema", "public"): None,
    ("ssl", "true"): "require",
    ("ssl", "require"): "require",
    ("sslmode", "no-verify"): "require",
}
# What asyncpg can't do: each option's variable, and those of its values that demand nothing.
_DEMANDS = {
    "channel_binding": ("PGCHANNELBINDING", ("disable", "prefer")),
    "gssencmode": ("PGGSSENCMODE", ("disable", "prefer")),
    "require_auth": ("PGREQUIREAUTH", ()),
    "requirepeer": ("PGREQUIREPEER", ()),
    "sslcertmode": ("PGSSLCERTMODE", ("allow",)),
}


class Target(NamedTuple):
    dsn: str
    # True has asyncpg verify the server against the machine's own authorities.
    ssl: bool | None


def target_of(url: str, name: str) -> Target:
    """
    >>> target_of("postgres://ada@db/kaadi?channel_binding=require&pgbouncer=true", "URL")
    Target(dsn='postgresql://ada@db/kaadi?sslmode=verify-full', ssl=True)
    """
    parts = urlsplit(url)
    options = {key: value for key, value in parse_qsl(parts.query) if key not in _FOR_OTHER_DRIVERS}
    for spelling in _SPELLINGS.keys() & options.items():
        del options[spelling[0]]
        if mode := _SPELLINGS[spelling]:
            options.setdefault("sslmode", mode)
    roots = options.get("sslrootcert", os.environ.get("PGSSLROOTCERT"))
    for option, (variable, harmless) in _DEMANDS.items():
        value = options.pop(option, os.environ.get(variable))
        if (option, value) == ("channel_binding", "require"):
            # Binding proves that nobody stands in between, and so does a certificate.
            options["sslmode"], roots = "verify-full", roots or "system"
        elif value and value not in harmless:
            raise CannotStart(
                f"{name} or {variable} sets {option}, which Kaadi's driver can't enforce. "
                "Remove it, and have the server verified with sslmode=verify-full and sslrootcert."
            )
    if roots == "system":
        options.pop("sslrootcert", None)
    query = f"?{urlencode(options)}" if options else ""
    return Target(f"postgresql://{parts.netloc}{parts.path}{query}", roots == "system" or None)
