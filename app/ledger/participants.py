"""Those who can have points in a room, and how each is shown there, live or in history.

A person's id is their player's. A bot's is its level and its character, as in "easy/2".
"""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple, NotRequired, TypedDict, cast

from pydantic import BaseModel, Field

from app.platform.lookalikes import looks_of
from engine.game import Level

# Tortoise, lion, hare, monkey, elephant and leopard, in Yoruba and Amharic by turns.
CHARACTERS = ("Ìjàpá", "Anbessa", "Ehoro", "Tota", "Erin", "Nebir")
COLOURS = 12


class Participant(BaseModel):
    id: str | None = Field(description="Null for a bot.")
    name: str | None = Field(description="Null for a player who deleted themselves.")
    bot: Level | None
    colour: int = Field(description="A small number, theirs throughout the room.")
    face: int | None = Field(description="The id of the emblem that they chose.")
    character: int | None = Field(
        None,
        exclude_if=lambda value: value is None,
        description="Which bot it is, and so its name and face.",
    )


class Shown(TypedDict):
    """A `Participant`, without the cost of a model."""

    id: str | None
    name: str | None
    bot: Level | None
    colour: int
    face: int | None
    character: NotRequired[int]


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
    has_device: bool = True


class Persona(NamedTuple):
    name: str | None
    colour: int
    face: int | None


def bot_id(level: Level, character: int) -> str:
    return f"{level}/{character}"


def level_of(participant: str) -> Level | None:
    """None for a person."""
    level, is_bot, _ = participant.partition("/")
    return cast(Level, level) if is_bot else None


def person(participant: str) -> str | None:
    """None for a bot."""
    return None if "/" in participant else participant


class Roster:
    """Whoever has had a name in the room for longest keeps it unnumbered, and bots come last."""

    __slots__ = ("_bots", "names", "people")

    def __init__(self, members: Iterable[Member]) -> None:
        ranked = sorted(members, key=lambda m: (max(m.joined_at, m.named_at or m.joined_at), m.id))
        labels = iter(told_apart([*(member.name for member in ranked), *CHARACTERS]))
        self.people = {m.id: Persona(next(labels), m.colour, m.face) for m in ranked}
        # Those who have no device.
        self.names = tuple(m.id for m in ranked if not m.has_device)
        # People take colours from the front, so bots take the least used ones from the back.
        used = Counter(member.colour for member in ranked)
        spare = sorted(range(COLOURS), key=lambda colour: (used[colour], -colour))
        self._bots = [Persona(label, spare[n], None) for n, label in enumerate(labels)]

    def persona(self, participant: str) -> Persona:
        if character := participant.partition("/")[2]:
            return self._bots[int(character)]
        # Someone who has just been merged is no member.
        return self.people.get(participant) or Persona(None, 0, None)

    def shown(self, participant: str) -> Shown:
        name, colour, face = self.persona(participant)
        level, _, character = participant.partition("/")
        shown: Shown = {
            "id": participant,
            "bot": None,
            "name": name,
            "colour": colour,
            "face": face,
        }
        if character:
            shown |= {"id": None, "bot": cast(Level, level), "character": int(character)}
        return shown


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
    # By look and not by spelling, or each new spelling would count up from 2 again.
    numbers: dict[str, int] = {}

    def unique(name: str) -> str:
        label, looks = name, looks_of(name)
        while not taken.isdisjoint(looks_of(label)):
            number = 1 + max(numbers.get(look, 1) for look in looks)
            numbers.update(dict.fromkeys(looks, number))
            label = f"{name} ({number})"
        taken.update(looks_of(label))
        return label

    return [None if name is None else unique(name) for name in names]
