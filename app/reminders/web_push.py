"""The Web Push protocol: encryption (RFC 8291), signing (RFC 8292) and the request (RFC 8030).

Its libraries are large, so `transport` imports it only when a site first needs it.
"""

import re
import time
from functools import lru_cache
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02
from py_vapid.utils import b64urldecode, b64urlencode
from pywebpush import WebPusher

from app.reminders.message import Message
from app.reminders.subscriptions import Keys

# Services refuse a signature that lasts over a day by their own clock.
_SIGNATURE_SECONDS = 12 * 3600
# Apple asks that one be used for at least an hour.
_REUSED_SECONDS = 6 * 3600
# Apple refuses a sender whose name is not on the internet, so such a site gives a reserved one.
_NOT_PUBLIC = re.compile(r"[^.]*|.*[:\d]|.*\.(localhost|local|lan|internal|test|invalid|arpa)")
_NAMELESS_SITE = "example.com"
_CONNECTIONS_PER_SERVICE = 32


def new_keys() -> Keys:
    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return Keys(
        b64urlencode(key.private_numbers().private_value.to_bytes(32)), b64urlencode(public)
    )


def is_public_key(p256dh: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), b64urldecode(p256dh.encode()))
    except ValueError:
        return False
    return True


class _Signer:
    """Says to one service that one site is sending."""

    def __init__(self, keys: Keys, service: str, site: str) -> None:
        self._vapid = Vapid02.from_raw(keys.private_key.encode())
        # Its own check of `sub` refuses some real host names.
        self._vapid.conf["no-strict"] = True
        sender = _NAMELESS_SITE if _NOT_PUBLIC.fullmatch(site) else site
        self._claims = {"aud": service, "sub": f"https://{sender}"}
        self._headers: dict[str, str] = {}
        self._signed_at = 0

    def headers(self) -> dict[str, str]:
        now = int(time.time())
        if not 0 <= now - self._signed_at < _REUSED_SECONDS:
            self._headers = self._vapid.sign(self._claims | {"exp": now + _SIGNATURE_SECONDS})
            self._signed_at = now
        return self._headers


_signer = lru_cache(maxsize=256)(_Signer)


def seal(message: Message, keys: Keys, ttl: int) -> tuple[dict[str, str], bytes]:
    """The headers and the body of the request."""
    to, service = message.to, urlsplit(message.to.endpoint)
    headers = _signer(keys, f"{service.scheme}://{service.netloc}", to.site).headers() | {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(ttl),
        # Microsoft's service may refuse a TTL that comes without it.
        "X-WNS-Cache-Policy": "cache",
        "Topic": message.topic,
        # A dozing phone is woken for nothing less.
        "Urgency": "high",
    }
    pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
    return headers, pusher.encode(message.payload)["body"]


class Client:
    """Used in place of pywebpush's own sending, which follows redirects."""

    def __init__(self) -> None:
        connector = aiohttp.TCPConnector(limit=0, limit_per_host=_CONNECTIONS_PER_SERVICE)
        self._session = aiohttp.ClientSession(
            connector=connector, cookie_jar=aiohttp.DummyCookieJar()
        )

    async def post(self, url: str, headers: dict[str, str], body: bytes) -> tuple[int, str | None]:
        """The answer's status and Retry-After. Raises OSError if there is no answer."""
        try:
            request = self._session.post(url, headers=headers, data=body, allow_redirects=False)
            async with request as answer:
                return answer.status, answer.headers.get("Retry-After")
        except aiohttp.ClientError as error:
            # Its text may quote the endpoint, which is a secret.
            raise OSError(type(error).__name__) from None

    async def close(self) -> None:
        await self._session.close()
