"""What clients can send. Each message's shape stands beside its handler."""

# Importing a module registers its commands.
from app.rooms.commands import hosting, names, pad, play, seating, talking, tally  # noqa: F401
from app.rooms.commands.registry import COMMANDS, Command, Message

__all__ = ["COMMANDS", "Command", "Message"]
