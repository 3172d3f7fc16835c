"""`kaadi arena` with a bot from a file."""

import json
import re
import sys
from pathlib import Path
from random import Random

import pytest

from app.cli import own_bot
from engine import IllegalMove, Match
from engine.arena import play_out
from tests.engine.playing import every_game
from tests.engine.test_arena import run

PAGE = (Path(__file__).parents[2] / "docs/programmers/bots.md").read_text("utf-8")
AFTER_THE_CUT = """
def play(seat):
    if seat.view["phase"] == "cut":
        return {"type": "cut", "at": 1}
    """


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    own_bot._load.cache_clear()


@pytest.mark.process
def test_the_example_in_the_manual_plays_alike_alone_and_in_workers():
    Path("greedy.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    arguments = re.search(r"^kaadi arena (.*)", PAGE, re.MULTILINE)[1].split()
    alone, together = run(*arguments), run(*arguments, "--workers", "2")
    assert (alone.exit_code, together.output) == (0, alone.output)
    assert "greedy.py:play against easy, 20 matches" in alone.output


@every_game
def test_a_bot_is_given_its_own_copy_of_what_the_manual_lists(game):
    match, seen = Match.start(game, 2, {"rounds": 1}, b"1"), []

    def vandal(seat):
        given = {name for name in dir(seat) if not name.startswith("_")}
        assert given == set(re.findall(r"^\| `(\w+)", PAGE, re.MULTILINE))
        assert (seat.game, seat.number, seat.rules) == (game, 1, match.rules)
        assert (seat.view, seat.events) == (match.view(1), seen)
        with pytest.raises(IllegalMove):
            seat.ask({"what": "the other hand"})
        for part in (seat.view, *seat.events):
            part.clear()
        return seat.ask({"what": "hint"})["move"]

    for _, outcome in play_out(match, ["normal", vandal], Random(0)):
        seen += json.loads(json.dumps(outcome.events_for(1)))
    assert match.phase == "over"


@pytest.mark.parametrize(
    ("line", "workers", "complaint"),
    [
        ('return {"type": "trail", "card": "KD"}', "1", "'KD'}\nYou don't hold the K♦"),
        ("return None", "1", "made an illegal move: None"),
        ("return 1 / 0", "1", 'bot.py", line 5, in play'),
        ("raise SystemExit(0)", "2", "raised an exception"),
    ],
)
def test_a_failure_is_reported_with_the_position(line, workers, complaint):
    Path("bot.py").write_text(AFTER_THE_CUT + line)
    result = run("elewenjewe", "bot.py:play", "easy", "--matches", "2", "--workers", workers)
    assert result.exit_code == 1
    assert result.output.startswith("In match 1, round 1, bot.py:play ")
    assert complaint in result.output
    view = json.loads(result.output.partition("\nview: ")[2])
    assert (view["phase"], view["waiting_on"], len(view["hand"])) == ("play", [0], 4)


@pytest.mark.parametrize(
    ("source", "name", "complaint"),
    [
        ("", "other.py:play", "There is no file other.py."),
        ("", "bot.py", "as file.py:function"),
        ("play = 1", "bot.py:play", "has no function called 'play'"),
        ("def play(", "bot.py:play", "SyntaxError"),
        ("import nowhere", "bot.py:play", "No module named 'nowhere'"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_a_plain_error(source, name, complaint):
    Path("bot.py").write_text(source)
    result = run("elewenjewe", "easy", name)
    assert result.exit_code == 2
    assert complaint in result.output


def test_a_bot_can_import_a_module_beside_it():
    Path("bots").mkdir()
    Path("bots/my_hints.py").write_text('def hint(seat): return seat.ask({"what": "hint"})["move"]')
    Path("bots/bot.py").write_text("from my_hints import hint")
    result = run("elewenjewe", "bots/bot.py:hint", "bots/bot.py:hint", "--matches", "2")
    assert "win rate 50.0%" in result.output
