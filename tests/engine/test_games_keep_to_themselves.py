"""Shared code learns what it needs of a game from its `Game`, and never names it."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from engine.games import GAMES

ROOT = Path(__file__).parents[2]
REGISTRY = ROOT / "engine/games.py"
# The phases that shared code treats specially. The others are plain words, such as "play".
PHASES = {
    phase
    for game in GAMES.values()
    for phase in (game.opening_phase, game.host_timed_phase)
    if phase
}
NAMED = re.compile(rf"""(["'`])(?:{"|".join(PHASES)})\1|(?i:{"|".join(GAMES)})""")


def shared_files() -> Iterator[Path]:
    for folder in ("engine", "app", "static"):
        for path in (ROOT / folder).rglob("*"):
            is_own = path == REGISTRY or GAMES.keys() & path.relative_to(ROOT).parts
            if path.suffix in (".py", ".js", ".ts", ".css", ".html") and not is_own:
                yield path


def code_of(path: Path) -> str:
    """Without Python's comments and docstrings, whose examples have to play some game."""
    source = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        return source
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_shared_code_names_no_game_and_none_of_its_special_phases():
    assert {"cut", "challenge"} <= PHASES
    found = [
        f"{path.relative_to(ROOT)}: {word[0]}"
        for path in shared_files()
        for word in NAMED.finditer(code_of(path))
    ]
    assert found == []
