"""Puts each table between the two marks that a page leaves for it."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from app.platform.errors import Refusal
from app.platform.notices import Notice
from engine.games import GAMES
from engine.refusals import MoveRefusal
from reference import games, server
from reference.markdown import phrase_table

PAGES = sorted((Path(__file__).parents[1] / "docs").rglob("*.md"))
MARKED = re.compile(r"(?s)(<!-- generated:([\w.-]+) -->\n).*?(<!-- end -->)")
TABLES: dict[str, Callable[[], str]] = {
    "routes": server.routes,
    "messages": server.messages,
    "errors": partial(server.errors, Refusal),
    "notices": partial(phrase_table, Notice),
    "close-codes": server.close_codes,
    "limits": server.limits,
    "variables": server.variables,
    "metrics": server.metrics,
    "refusals": partial(phrase_table, MoveRefusal),
    **{f"{game}.rules": partial(games.house_rules, game) for game in GAMES},
    **{f"{game}.codes": partial(games.codes, game) for game in GAMES},
}


def refreshed(page: Path) -> str:
    """The page's text, with its tables as the code now has them."""
    return MARKED.sub(
        lambda marks: f"{marks[1]}{TABLES[marks[2]]()}\n{marks[3]}", page.read_text("utf-8")
    )
