import json
import os
import pty
import re
import subprocess
import sys

from tests.harness.command import serve
from tests.harness.party import Party
from tests.harness.waiting import until

FAILURES = """
import asyncio, logging, sys
from app.platform.server.logs import start_logging

start_logging(sys.argv[1])
hand = sys.argv[2]

def play(cards):
    try:
        [].index(cards)
    except ValueError as error:
        raise ExceptionGroup(cards, [KeyError(cards)]) from error

async def main():
    asyncio.get_running_loop().call_soon(play, hand)
    await asyncio.sleep(0)

asyncio.run(main())
logging.getLogger("uvicorn.error").info("WebSocket /ws/%s", "7H3KQ9ZC4TMX")
logging.getLogger("app.rooms").warning("One\\nline.", extra={"room": 7})
"""


def log_of_failures(level, stderr=subprocess.PIPE):
    command = [sys.executable, "-c", FAILURES, level, "QS KH"]
    return subprocess.run(command, stderr=stderr, text=True, check=True).stderr


def test_a_failure_is_one_line_that_says_where_and_not_what():
    log = log_of_failures("info")

    failure, warning = map(json.loads, log.splitlines())
    assert "QS KH" not in log
    assert failure["level"] == "error"
    assert re.search(r"(?s)in play.*ValueError.*KeyError.*ExceptionGroup", failure["exception"])
    assert (warning["message"], warning["room"]) == ("One\nline.", 7)


def test_the_debug_level_quotes_exceptions_and_still_no_paths():
    log = log_of_failures("debug")
    assert "'QS KH' is not in list" in log
    assert "/ws/" not in log


def test_a_terminal_gets_text():
    screen, terminal = pty.openpty()
    log_of_failures("warning", stderr=terminal)
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    os.close(terminal)
    assert re.search(r"\d\d:\d\d:\d\d warning One\s+line\. room=7", shown)


def test_a_servers_log_holds_no_secret_even_when_writes_fail(start_server, postgres_url):
    server = start_server(postgres_url.replace("kaadi@", "kaadi:s3cret@"), command=serve())
    party = Party(server, "conquer", turn_seconds=None)
    party.step()
    party.host.do("chat", text="Between ourselves")
    server.http.get(f"/r/{party.code}", headers=party.players[0].headers)
    # Postgres quotes a row that it refuses.
    server.query("ALTER TABLE journal ADD CHECK (seq < 0) NOT VALID")
    mover = party.on_turn()
    assert mover.refusal("move", **mover.next_move()) == "unavailable"
    until(lambda: "A write failed" in server.log)
    assert server.stop() == 0

    entries = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    assert all(entry.keys() >= {"time", "level", "logger", "message"} for entry in entries)
    assert len(server.log.splitlines()) - len(entries) == 2, "Only the banner is plain."
    assert entries[-1]["message"] == "Stopped."
    secrets = ["s3cret", party.code, party.match_id, "Between ourselves", "Bisi", 'type\\"']
    secrets += [player.token for player in party.players]
    assert [secret for secret in secrets if secret in server.log] == []
    assert not re.search(r"\b[A2-9TJQK][CDHS]\b", server.log)
