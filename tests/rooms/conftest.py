"""The rooms' logic, in memory. tests/harness/memory.py explains how time passes here."""

import logging

import pytest

from tests.harness.memory import MemoryServer


@pytest.fixture
def server(caplog):
    """A room that fails, and so logs an error, fails the test."""
    with MemoryServer() as server:
        yield server
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
