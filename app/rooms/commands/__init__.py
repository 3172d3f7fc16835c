"""What clients can send. Each message's shape stands beside its handler."""

# Importing a module registers its commands.
from app.rooms.commands import (  # noqa: F401
    chat,
    hosting,
    knocking,
    nudging,
    owning,
    passing_on,
    play,
    reminding,
    seating,
    starting,
    taking_back,
    tally,
)
from app.rooms.commands.registry import COMMANDS, Command, Message

__all__ = ["COMMANDS", "Command", "Message"]
