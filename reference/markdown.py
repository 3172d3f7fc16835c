"""The pieces of Markdown that the tables share."""

import json
from collections.abc import Iterable, Sequence

from engine.phrases import Phrase


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(" ".join(f"| {' | '.join(cells)} |".split()) for cells in lines)


def literal(value: object) -> str:
    """A value as it is written in JSON, but for a string's quotes."""
    return value if isinstance(value, str) else json.dumps(value)


def first_paragraph(text: str | None) -> str:
    return (text or "").partition("\n\n")[0]


def phrase_table(phrases: Iterable[Phrase]) -> str:
    return table(["code", "message"], ([f"`{each.code}`", each.value] for each in phrases))
