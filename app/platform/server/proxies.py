"""Believes forwarded headers from the proxies in KAADI_TRUSTED_PROXIES, and from nobody else."""

import logging
from typing import Any

from starlette.types import Scope
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.platform.settings import Settings

log = logging.getLogger(__name__)

_FORWARDED_FOR = b"x-forwarded-for"
_CLIENTS_THAT_SUGGEST_A_PROXY = 3


def undo_uvicorn_forwarding(scope: Scope) -> None:
    """Stock uvicorn believes X-Forwarded-For from loopback before we are asked.

    It leaves a client with port 0, which no real peer has. Putting loopback back in its place
    lets KAADI_TRUSTED_PROXIES decide.
    """
    if (client := scope.get("client")) and client[1] == 0:
        scope["client"] = ("127.0.0.1", 0)


class TrustedProxies(ProxyHeadersMiddleware):
    """uvicorn's own sees to the client's address and the scheme, but not to the host."""

    def __init__(self, app: Any, settings: Settings) -> None:
        super().__init__(app, settings.proxy_networks)
        self._address_header = (settings.client_ip_header or "").lower().encode()
        self._has_warned = False
        # The address that was last taken for a client's, and those forwarded just before it.
        self._taken = b""
        self._behind_it: set[bytes] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        peer, headers = scope.get("client") and scope["client"][0], scope["headers"]
        if peer not in self.trusted_hosts:
            scope["headers"] = [each for each in headers if each[0] != b"x-forwarded-host"]
            if any(name == _FORWARDED_FOR for name, _ in headers):
                self._warn(
                    "Ignored the forwarded headers of %s. If that is your proxy, add it to "
                    "KAADI_TRUSTED_PROXIES, or all players will share its rate limits.",
                    peer,
                )
        elif address := dict(headers).get(self._address_header):
            others = [each for each in headers if each[0] != _FORWARDED_FOR]
            scope["headers"] = [*others, (_FORWARDED_FOR, address)]
        elif not self._has_warned:
            self._look_for_shared_address(dict(headers).get(_FORWARDED_FOR, b""))
        await super().__call__(scope, receive, send)

    def _look_for_shared_address(self, forwarded: bytes) -> None:
        """Many clients in a row behind one address suggest a proxy that we don't know of."""
        hops = [hop.strip() for hop in forwarded.split(b",")]
        while hops and hops[-1].decode("latin-1") in self.trusted_hosts:
            hops.pop()
        if len(hops) < 2:
            return
        if hops[-1] != self._taken:
            self._taken, self._behind_it = hops[-1], set()
        self._behind_it.add(hops[-2])
        if len(self._behind_it) >= _CLIENTS_THAT_SUGGEST_A_PROXY:
            self._warn(
                "Several players seem to come through %s, and share its rate limits. If that is "
                "your proxy, add it to KAADI_TRUSTED_PROXIES, or set KAADI_CLIENT_IP_HEADER.",
                self._taken.decode("latin-1")[:45],
            )

    def _warn(self, message: str, address: object) -> None:
        if not self._has_warned:
            self._has_warned = True
            log.warning(message, address)
