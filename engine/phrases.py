"""What is said to players: each sentence has a code, so that it can be translated."""

from enum import Enum
from typing import TypeAlias

from engine.types import Json

Param: TypeAlias = str | int


class Phrase(Enum):
    """A member's name, in lower case, is its code. Its value is its English template."""

    @property
    def code(self) -> str:
        return self.name.lower()

    def say(self, **params: Param) -> Json:
        return {"code": self.code, "message": self.value.format(**params), "params": params}


def signed(number: int) -> str:
    """A lead with its sign, as the page writes one.

    >>> [signed(lead) for lead in (2, 0, -1)]
    ['+2', '0', '−1']
    """
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"
