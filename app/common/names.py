"""The names shown at one table, live or in history."""

import unicodedata
from collections.abc import Iterable

# Tortoise, lion, hare, monkey and elephant, in Yoruba and Amharic by turns.
_BOT_NAMES = ("Ìjàpá", "Anbessa", "Ehoro", "Tota", "Erin")


def bot_name(seat: int) -> str:
    return _BOT_NAMES[seat % len(_BOT_NAMES)]


def told_apart(names: Iterable[str | None]) -> list[str | None]:
    """Numbers each name that looks like an earlier one. None is a deleted player's.

    >>> told_apart(["Ada", "ada", None, "Ada (2)"])
    ['Ada', 'ada (2)', None, 'Ada (2) (2)']
    """
    taken: set[str] = set()

    def unique(name: str) -> str:
        label, number = name, 1
        while (look := _look(label)) in taken:
            number += 1
            label = f"{name} ({number})"
        taken.add(look)
        return label

    return [None if name is None else unique(name) for name in names]


def _look(name: str) -> str:
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
