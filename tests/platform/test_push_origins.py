"""Which endpoints are accepted. This is validation alone: nothing is sent anywhere."""

import pytest

from app.platform.errors import CannotStart
from app.platform.push_origins import PushOrigins
from app.platform.settings import Settings


@pytest.fixture
def default(monkeypatch):
    monkeypatch.delenv("KAADI_PUSH_ORIGINS", raising=False)
    return Settings().allowed_push_origins


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://jmt17.google.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA=",
        "https://web.push.apple.com/QAbc",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bab%3d",
    ],
)
def test_the_browser_makers_are_allowed(default, endpoint):
    assert default.allow(endpoint)
    assert not PushOrigins("https://push.example.org").allow(endpoint)
    assert not PushOrigins("none").allow(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/send",
        "https://fcm.googleapis.com:8443/send",
        "https://fcm.googleapis.com.example.org/send",
        "https://fcm.googleapis.com@example.org/send",
        "https://fcm.googleapis.com\\@example.org/send",
        "https://example.org/https://fcm.googleapis.com/",
        "https://example.org#.push.apple.com/",
        "https://notpush.apple.com/send",
        "https://*.push.apple.com/send",
        "https://fcm.googleapis.com/send\r\nHost: example.org",
        "https://fcm.googleapis.com/send\n",
        "https://fcm.googleapis.com/ṣend",
        "https://127.0.0.1/send",
    ],
)
def test_anything_else_is_not(default, endpoint):
    assert not default.allow(endpoint)


def test_a_list_is_read_as_people_write_it():
    origins = PushOrigins("https://Push.Example.org/, http://127.0.0.1:9000")
    assert origins.allow("https://push.example.org:443/a") and origins.allow(
        "http://127.0.0.1:9000/"
    )
    assert not origins.allow("http://127.0.0.1:9001/")


@pytest.mark.parametrize("listed", ["example.org", "https://example.org/path", "*", "https://*"])
def test_a_list_that_is_not_of_origins_stops_the_server(monkeypatch, listed):
    monkeypatch.setenv("KAADI_PUSH_ORIGINS", listed)
    with pytest.raises(CannotStart, match="KAADI_PUSH_ORIGINS is not valid"):
        Settings.from_environment()
