"""What push services ask of a sender's signature."""

import json
import time

import pytest

from app.reminders.message import Message
from app.reminders.subscriptions import Subscription
from app.reminders.web_push import new_keys, seal
from tests.harness.push_service import Phone, decoded

APPLE = "https://web.push.apple.com"


def token(keys, site="cards.example.org", service=APPLE):
    phone = Phone(service, keys.public_key)
    to = Subscription(device="", endpoint=phone.endpoint, language="en", site=site, **phone.keys)
    headers, _ = seal(Message(to, b"{}", "topic", 0), keys, 60)
    return headers["Authorization"]


def claims(authorization):
    return json.loads(decoded(authorization.split(".")[1]))


@pytest.mark.parametrize("site", ["localhost", "a.localhost", "mac.local", "127.0.0.1", "::1"])
def test_a_site_with_no_public_name_signs_with_a_reserved_one(site):
    assert claims(token(new_keys(), site))["sub"] == "https://example.com"


def test_a_token_is_reused_for_hours_and_renewed_before_it_expires(monkeypatch):
    keys, began = new_keys(), time.time()
    first = token(keys)
    assert claims(first)["sub"] == "https://cards.example.org"
    assert claims(token(keys, service="https://other.test"))["aud"] == "https://other.test"

    monkeypatch.setattr(time, "time", lambda: began + 3700)
    assert token(keys) == first
    monkeypatch.setattr(time, "time", lambda: claims(first)["exp"] - 3600)
    assert claims(token(keys))["exp"] > claims(first)["exp"]
