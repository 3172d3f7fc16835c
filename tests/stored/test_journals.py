"""Matches that an earlier release stored still replay to the same scores."""

import json

import pytest

from engine import Match
from engine.games import GAMES
from tests.stored.make_journals import FOLDER

JOURNALS = {
    path.stem: [json.loads(line) for line in path.read_text().splitlines()]
    for path in sorted(FOLDER.glob("*.jsonl"))
}


@pytest.mark.parametrize("name", JOURNALS)
def test_a_journal_replays_to_its_scores(name):
    about, *moves = JOURNALS[name]
    seed = bytes.fromhex(about["seed"])
    version = about["rules_version"]
    match = Match.start(about["game"], about["players"], about["rules"], seed, version=version)

    for seat, move in moves:
        # A stored move is complete: replaying it chooses nothing.
        assert match.play(seat, move).move.items() >= move.items()

    view = match.view(None)
    assert view["phase"] == "over"
    assert all(view[field] == about[field] for field in ("scores", "totals", "winners"))
    assert match.version == version


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_journals_cover_every_move_and_size_of_table(game):
    journals = [
        lines
        for lines in JOURNALS.values()
        if (lines[0]["game"], lines[0]["rules_version"]) == (game.id, game.version)
    ]
    made = {move["type"] for _, *moves in journals for _, move in moves}

    assert made == {kind for by_type in game.moves.values() for kind in by_type}
    allowed = [game.players(game.rules.model_validate(about["rules"])) for about, *_ in journals]
    assert {about["players"] for about, *_ in journals} == set(game.players(game.rules())).union(
        *allowed
    )
