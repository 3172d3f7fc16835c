"""The manual lists exactly the messages that the registry takes."""

import re

from app.rooms.commands import COMMANDS
from tests.harness.needs import ROOT


def test_every_message_that_a_client_can_send_is_documented():
    page = (ROOT / "docs/socket.md").read_text("utf-8")
    section = page.split("## What a client sends")[1].split("\n## ")[0]
    assert set(re.findall(r'`\{"type": "(\w+)"', section)) == {*COMMANDS, "ping"}
