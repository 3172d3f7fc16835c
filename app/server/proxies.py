"""Believes forwarded headers from the proxies in KAADI_TRUSTED_PROXIES, and from nobody else."""

import logging
from typing import Any

from starlette.types import Scope
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

log = logging.getLogger(__name__)


def undo_uvicorn_forwarding(scope: Scope) -> None:
    """Stock uvicorn believes X-Forwarded-For from loopback before we are asked.

    It leaves a client with port 0, which no real peer has. Putting loopback back in its place
    lets KAADI_TRUSTED_PROXIES decide.
    """
    if (client := scope.get("client")) and client[1] == 0:
        scope["client"] = ("127.0.0.1", 0)


class TrustedProxies(ProxyHeadersMiddleware):
    """uvicorn's own sees to the client's address and the scheme, but not to the host."""

    _has_warned = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        peer = scope.get("client") and scope["client"][0]
        if peer not in self.trusted_hosts:
            headers = scope["headers"]
            scope["headers"] = [each for each in headers if each[0] != b"x-forwarded-host"]
            if not self._has_warned and any(name == b"x-forwarded-for" for name, _ in headers):
                self._has_warned = True
                log.warning(
                    "Ignored the forwarded headers of %s. If that is your proxy, add it to "
                    "KAADI_TRUSTED_PROXIES, or all players will share its rate limits.",
                    peer,
                )
        await super().__call__(scope, receive, send)
