"""What holds for every request: the path prefix, the Origin check, the body limit and headers."""

from base64 import b64encode
from hashlib import sha256
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.platform import limits
from app.platform.assets import inline_script
from app.platform.errors import Refusal, RequestRefused
from app.platform.settings import Settings
from app.web.auth import COOKIE
from app.web.context import host_of
from app.web.errors import as_json

_COOKIE_SECONDS = 365 * 24 * 3600
_INLINE_HASH = b64encode(sha256(inline_script().encode()).digest()).decode()
_PAGE_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        f"script-src 'self' 'sha256-{_INLINE_HASH}'; form-action 'self'; frame-ancestors 'none'"
    ),
    # A room's address is its secret. `no-referrer` would also blank the Origin of our own forms.
    "referrer-policy": "same-origin",
}
_INDEXED = ("/rules/", "/learn/")


class SiteMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._prefix = settings.prefix
        self._public = urlsplit(settings.public_url or "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # A proxy may or may not have taken the prefix off.
        path = scope["path"]
        if f"{path}/".startswith(f"{self._prefix}/"):
            path = path.removeprefix(self._prefix) or "/"
        scope["root_path"], scope["path"] = self._prefix, self._prefix + path
        client = HTTPConnection(scope)
        if scope["type"] == "http":
            await self._serve(client, path, receive, send)
        elif self._is_from_this_site(client):
            await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _serve(self, client: HTTPConnection, path: str, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(client, path, MutableHeaders(scope=message))
            await send(message)

        try:
            if client.scope["method"] not in ("GET", "HEAD", "OPTIONS"):
                if not self._is_from_this_site(client):
                    raise Refusal.WRONG_ORIGIN()
                receive = await _read_ahead(receive)
        except RequestRefused as refused:
            await as_json(refused)(client.scope, receive, send_with_headers)
        else:
            await self._app(client.scope, receive, send_with_headers)

    def _is_from_this_site(self, client: HTTPConnection) -> bool:
        origin = client.headers.get("origin")
        if origin is None:
            # Programs send none. Browsers always do, for a write and for a socket.
            return True
        ours = (client.headers.get("host", ""), host_of(client), self._public.netloc)
        return _host(origin.partition("://")[2]) in {_host(each) for each in ours if each}

    def _add_headers(self, client: HTTPConnection, path: str, headers: MutableHeaders) -> None:
        headers["x-content-type-options"] = "nosniff"
        if "immutable" in headers.setdefault("cache-control", "no-store"):
            # The client's own files: there are dozens, and every byte counts on a slow line.
            return
        headers.update(_PAGE_HEADERS)
        if path != "/" and not path.startswith(_INDEXED):
            headers["x-robots-tag"] = "noindex"
        token = getattr(client.state, "cookie", None)
        if token is not None:
            headers.append("set-cookie", self._cookie(client, token))

    def _cookie(self, client: HTTPConnection, token: str) -> str:
        cookie = SimpleCookie({COOKIE: token})[COOKIE]
        cookie["path"] = self._prefix or "/"
        cookie["max-age"] = _COOKIE_SECONDS if token else 0
        cookie["httponly"] = True
        # Strict would withhold it from an invite link that is tapped in a chat app.
        cookie["samesite"] = "Lax"
        cookie["secure"] = client.scope["scheme"] == "https" or (
            self._public.scheme == "https" and _host(host_of(client)) == _host(self._public.netloc)
        )
        return cookie.OutputString()


def _host(netloc: str) -> str:
    return netloc.lower().removesuffix(":443").removesuffix(":80")


async def _read_ahead(receive: Receive) -> Receive:
    """Reads a body whole, whatever its Content-Length claims, and hands it out again."""
    body, has_more = b"", True
    while has_more:
        message = await receive()
        body, has_more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > limits.BODY_BYTES:
            raise Refusal.TOO_LARGE(most=limits.BODY_BYTES)
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
