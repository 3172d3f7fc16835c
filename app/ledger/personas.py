"""How each person and bot is shown throughout a room, live or in history."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from app.platform.lookalikes import looks_of

# Tortoise, lion, hare, monkey, elephant and leopard, in Yoruba and Amharic by turns.
_BOT_NAMES = ("Ìjàpá", "Anbessa", "Ehoro", "Tota", "Erin", "Nebir")
COLOURS = 12


class Member(NamedTuple):
    """Someone who has been in a room."""

    id: str
    # None for a player who deleted themselves.
    name: str | None
    face: int | None
    # When they took this name, unless they have had it from the start.
    named_at: datetime | None
    colour: int
    joined_at: datetime


class Persona(NamedTuple):
    """Its fields are those of a participant, in the `room` message and in history."""

    name: str | None
    colour: int
    face: int | None


def personas(members: Iterable[Member]) -> dict[str | int, Persona]:
    """A room's people by their ids, and its bots by their seats.

    Whoever has had a name in the room for longest keeps it unnumbered, and bots come last.
    """
    people = sorted(members, key=lambda m: (max(m.joined_at, m.named_at or m.joined_at), m.id))
    labels = iter(told_apart([*(member.name for member in people), *_BOT_NAMES]))
    found: dict[str | int, Persona] = {
        member.id: Persona(next(labels), member.colour, member.face) for member in people
    }
    # People take colours from the front, so bots take the least used ones from the back.
    used = Counter(member.colour for member in people)
    spare = sorted(range(COLOURS), key=lambda colour: (used[colour], -colour))
    return found | {seat: Persona(label, spare[seat], None) for seat, label in enumerate(labels)}


def free_colour(in_sight: Iterable[int], in_room: Iterable[int]) -> int:
    """The colour least used by those who are there now, and then by all who ever were."""
    near, far = Counter(in_sight), Counter(in_room)
    return min(range(COLOURS), key=lambda colour: (near[colour], far[colour]))


def told_apart(names: Iterable[str | None]) -> list[str | None]:
    """Numbers each name that looks like an earlier one. None is a deleted player's.

    >>> told_apart(["Ada", "ada", None, "Ada (2)"])
    ['Ada', 'ada (2)', None, 'Ada (2) (2)']
    """
    taken: set[str] = set()
    numbers: dict[str, int] = {}

    def unique(name: str) -> str:
        label = name
        while not taken.isdisjoint(looks_of(label)):
            numbers[name] = numbers.get(name, 1) + 1
            label = f"{name} ({numbers[name]})"
        taken.update(looks_of(label))
        return label

    return [None if name is None else unique(name) for name in names]
