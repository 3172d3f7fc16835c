"""The outline of a game's rules page, from static/games/<game>/rules-page/outline.json."""

from functools import cache

from pydantic import BaseModel, ConfigDict

from app.platform.paths import STATIC
from engine.types import Json


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str


class Example(_Part):
    # By role, such as "play": cards with spaces between them, and " + " between groups.
    cards: dict[str, str]
    # What the caption counts, such as the points won.
    figures: dict[str, int] = {}
    # The engine's reason, if the example shows what is not allowed.
    refused: str | None = None


class Point(_Part):
    ruling: bool = False
    # The house rules under which it holds.
    when: Json = {}
    # The house rule whose own words it has, if all that it adds is pictures or a place.
    rule: str | None = None
    examples: list[Example] = []

    def holds_under(self, rules: Json) -> bool:
        return all(rules[option] == value for option, value in self.when.items())


class Section(_Part):
    points: list[Point]


class Outline(BaseModel):
    sections: list[Section]
    terms: list[str]


@cache
def load_outline(game_id: str) -> Outline:
    path = STATIC / "games" / game_id / "rules-page/outline.json"
    return Outline.model_validate_json(path.read_bytes())
