"""The picture in a match's link preview: the players' faces on a podium, on the game's cloth.

It is drawn with the client's own artwork, and needs no font. The names, which may be in any
script, are in the preview's title.
"""

import re
from ast import literal_eval
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

from app.platform.paths import STATIC

STEPS = 6
_INK, _GOLD, _PALE = "#1a1f4b", "#f4bb3c", "#e4e6f7"
# A game's picture.svg is 600 × 315.
_MIDDLE, _FLOOR, _BREADTH = 300, 295, 570


class Step(NamedTuple):
    """A participant, as far as the picture shows them."""

    points: int
    has_won: bool
    colour: int
    face: int | None
    # Which bot it is, or None for a person.
    character: int | None = None


class _Art(NamedTuple):
    emblems: list[list[str]]
    bots: list[list[str]]
    dyes: list[str]
    figures: dict[str, str]


@cache
def _art() -> _Art:
    emblems, styles, cards = (
        (STATIC / "kit" / name).read_text("utf-8")
        for name in ("emblems.js", "emblems.css", "card-art.js")
    )
    # Its strings, and its lists of them, read the same in Python.
    constants = re.findall(r'const ([A-Z]+) = (".*?"|\[\n.*?\n\])', emblems, re.DOTALL)
    named = {name: literal_eval(value) for name, value in constants}
    bots = [[named["HEAD"] + shape, named["EYES"] + cuts] for shape, cuts in named["BOTS"]]
    # No card has these three.
    figures = {"0": "M1 5a5 5 0 0 1 10 0v8a5 5 0 0 1-10 0z", "1": "M3 3l4-3v18", "-": "M2 10h8"}
    figures |= re.findall(r'^  (\d): "(.*)"', cards, re.MULTILINE)
    return _Art(named["EMBLEMS"], bots, re.findall(r"--dye: (#\w+)", styles), figures)


def _face(step: Step) -> str:
    """About its centre, with a radius of 17."""
    art = _art()
    dye = art.dyes[step.colour % len(art.dyes)]
    emblem = art.emblems[(step.colour if step.face is None else step.face) % len(art.emblems)]
    shape, cuts = emblem if step.character is None else art.bots[step.character]
    return (
        f'<circle r="17" fill="{dye}" stroke="{_GOLD if step.has_won else _INK}" stroke-width="2"/>'
        f'<g transform="translate(-12 -12)"><path d="{shape}" fill="{_INK}"/>'
        f'<path d="{cuts}" fill="none" stroke="{dye}" stroke-width="1.3"/></g>'
    )


def _number(points: int, room: float) -> str:
    """Centred below its origin."""
    figures, width = _art().figures, 17 * len(str(points)) - 5
    strokes = "".join(
        f'<path transform="translate({17 * place - width / 2})" d="{figures[figure]}"/>'
        for place, figure in enumerate(str(points))
    )
    scale = min(1.3, room / width)
    return (
        f'<g transform="scale({scale})" fill="none" stroke="{_INK}" stroke-width="3">{strokes}</g>'
    )


def drawing(game: str, steps: tuple[Step, ...]) -> str:
    """As SVG. `steps` have most points first, and the first stands in the middle."""
    totals = [step.points for step in steps]
    worst, pitch = min(totals), min(150, _BREADTH / len(steps))
    arranged = [*steps[1::2][::-1], *steps[::2]]
    winners, columns = [], []
    for place, step in enumerate(arranged):
        x = _MIDDLE + (place + (1 - len(steps)) / 2) * pitch
        height = 44 + 44 * (step.points - worst) / max(1, totals[0] - worst)
        top, radius = _FLOOR - height, 38 if step.has_won else 30
        if step.has_won:
            winners.append((x, top - 48))
        columns.append(
            f'<g transform="translate({x} {top})">'
            f'<path d="M{4 - pitch / 2} {height}V8q0-8 8-8h{pitch - 24}q8 0 8 8V{height}"'
            f' fill="{_GOLD if step.has_won else _PALE}"/>'
            f'<g transform="translate(0 10)">{_number(step.points, pitch - 24)}</g>'
            f'<g transform="translate(0 {-radius - 4})scale({radius / 17})">{_face(step)}</g></g>'
        )
    if winners:
        x, y = map(fmean, zip(*winners, strict=True))
        columns.insert(0, f'<use href="#cards" x="{x}" y="{y}"/>')
    ground = (STATIC / "games" / game / "picture.svg").read_text("utf-8")
    return ground.replace("</svg>", "".join([*columns, "</svg>"]))


@lru_cache(maxsize=32)
def result_picture(game: str, steps: tuple[Step, ...]) -> bytes:
    """As PNG, since chat apps show no SVG. It holds the GIL, so call it in another process."""
    # Here, so that only that process loads it.
    from resvg_py import svg_to_bytes

    folder = str(STATIC / "games" / game)
    png: bytes = svg_to_bytes(drawing(game, steps), resources_dir=folder, skip_system_fonts=True)
    return png
