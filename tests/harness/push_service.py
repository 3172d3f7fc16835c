"""A stand-in for a browser maker's push service, on loopback, and the phones behind it.

It decrypts each message and checks its signature from the RFCs alone, with none of the libraries
that the server sends with.

    with PushService() as push, Server(url, env=push.env) as server:
        phone = push.subscribe(Player(server))
        assert [message.kind for message in phone.wait_for(1)] == ["sat"]
"""

import hmac
import json
import os
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.harness.waiting import PATIENCE, until

# An answer that never comes.
SILENCE = (None, {})


def encoded(raw):
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def decoded(text):
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


def _hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]


class Phone:
    """One subscription. `answers` are the (status, headers) to give before accepting again."""

    def __init__(self, origin, server_key):
        self._origin, self._server_key = origin, server_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.endpoint = f"{origin}/send/{encoded(os.urandom(12))}"
        self.keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": self.endpoint, "keys": self.keys}
        self.received, self.refused, self.answers = [], [], deque()

    @property
    def kinds(self):
        return [message.kind for message in self.received]

    def wait_for(self, count):
        until(lambda: len(self.received) >= count, f"{count} reminders")
        return self.received

    def take(self, headers, body):
        """Opens a request, and gives the service's answer."""
        self._check_signature(headers["Authorization"])
        assert headers["Content-Encoding"] == "aes128gcm"
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"]) and len(body) <= 4096
        payload = json.loads(self._decrypt(body))
        message = SimpleNamespace(
            **payload, payload=payload, ttl=int(headers["TTL"]), topic=headers["Topic"]
        )
        answer = self.answers.popleft() if self.answers else (201, {})
        (self.received if answer[0] == 201 else self.refused).append(message)
        return answer

    def _check_signature(self, authorization):
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", authorization).groups()
        assert key == self._server_key, "It is not signed with the key that was subscribed with."
        header, claims, signature = map(decoded, token.split("."))
        pair = encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:]))
        _point(decoded(key)).verify(pair, token.rpartition(".")[0].encode(), ec.ECDSA(SHA256()))
        claims = json.loads(claims)
        assert json.loads(header)["alg"] == "ES256" and len(signature) == 64
        assert claims["aud"] == self._origin and claims["sub"].startswith("https://")
        assert 0 < claims["exp"] - time.time() <= 24 * 3600

    def _decrypt(self, body):
        salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = _hkdf(self._auth, shared, b"WebPush: info\0" + self._public + sender, 32)
        key = _hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class PushService:
    """A request that it can't open fails the test when the service is closed."""

    def __init__(self):
        self._phones, self._faults, self._closing = {}, [], threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.answer = self._answer
        self.origin = f"http://127.0.0.1:{self._http.server_port}"
        self.env = {"KAADI_PUSH_ORIGINS": self.origin}

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, failure, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()
        assert failure or not self._faults, self._faults

    def new_phone(self, server_key):
        phone = Phone(self.origin, server_key)
        self._phones[phone.endpoint] = phone
        return phone

    def subscribe(self, player):
        phone = self.new_phone(player.get("/api/players/me/push")["key"])
        answer = player.request("PUT", "/api/players/me/push", json=phone.subscription)
        assert answer.status_code == 204, answer.text
        return phone

    def _answer(self, path, headers, body):
        try:
            answer = self._phones[self.origin + path].take(headers, body)
        except Exception as fault:
            self._faults.append(fault)
            return 400, {}
        if answer is SILENCE:
            self._closing.wait(PATIENCE)
        return answer


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, headers = self.server.answer(self.path, self.headers, body)
        if status is not None:
            self.send_response(status)
            for name, value in {**headers, "Content-Length": "0"}.items():
                self.send_header(name, value)
            self.end_headers()

    def do_GET(self):
        """Only a redirect that was followed comes this way, and it counts as a fault."""
        self.do_POST()

    def log_message(self, *_):
        pass
