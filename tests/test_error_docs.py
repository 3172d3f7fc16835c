"""docs/errors.md says what the code does, and nothing that it doesn't."""

import re

from app.platform.errors import Refusal
from app.rooms.protocol.connection import close_for
from app.rooms.state.notices import Notice
from app.web.errors import as_json
from tests.harness.needs import ROOT

ERRORS, NOTICES = (ROOT / "docs/errors.md").read_text("utf-8").split("\n## Notices\n")


def rows(text):
    """Each table row that starts with a code, as its cells."""
    lines = re.findall(r"(?m)^\| `.*", text)
    return [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines]


def listed_params(text):
    return sorted((code, sorted(re.findall(r"\w+", params))) for code, params, *_ in rows(text))


def real_params(phrases):
    return sorted((p.code, sorted(set(re.findall(r"{(\w+)", p.value)))) for p in phrases)


def close_code(refusal):
    """Empty for a refusal that never closes a socket."""
    closed = []

    class Outbox:
        def close(self, code, reason):
            closed.append(str(code))

    try:
        close_for(Outbox(), refusal)
    except KeyError:
        return ""
    return closed[0]


def test_the_errors_and_their_params_are_the_servers():
    assert listed_params(ERRORS) == real_params(Refusal)


def test_the_notices_and_their_params_are_the_servers():
    assert listed_params(NOTICES) == real_params(Notice)


def test_the_http_statuses_are_the_servers():
    listed = {code: status for code, _, status, *_ in rows(ERRORS)}
    for refusal in Refusal:
        params = dict.fromkeys(re.findall(r"{(\w+)", refusal.value), 1)
        # A code that only sockets carry has no status of its own, and so falls to the default.
        assert int(listed[refusal.code] or 422) == as_json(refusal(**params)).status_code, refusal


def test_the_close_codes_are_the_servers():
    listed = {code: close for code, _, _, close, _ in rows(ERRORS)}
    assert listed == {refusal.code: close_code(refusal) for refusal in Refusal}


def test_the_socket_page_explains_every_close_code():
    explained = re.findall(r"(?m)^\| (\d{4}) \|", (ROOT / "docs/socket.md").read_text("utf-8"))
    assert {close_code(refusal) for refusal in Refusal} - {""} <= set(explained)
