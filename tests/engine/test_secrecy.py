"""Nothing that a seat or a spectator is told depends on a card that it cannot see."""

import json
import re
from random import Random

from engine import IllegalMove
from engine.games import GAMES
from tests.engine.playing import every_game, journal, moments, probe, start, viewers
from tests.harness.effort import effort


def cards_in(*values):
    return set(re.findall(r"\b(?:[A2-9TJQK][CDHS]|XX)\b", json.dumps(values)))


def answer(match, seat, what):
    try:
        return match.ask(seat, {"what": what})
    except IllegalMove as refusal:
        return refusal.code


@every_game
def test_redealing_the_unseen_cards_leaves_the_view_unchanged(game):
    rng, noticed = Random(0), 0
    for match, _, _ in moments(game, effort(4, slow=40), share=0.1):
        for viewer in viewers(match):
            redealt = probe(game).redeal(match, viewer, rng)
            assert redealt.view(viewer) == match.view(viewer)
            noticed += redealt.view(0) != match.view(0)
    assert noticed, "the redeal moved no card"


@every_game
def test_redealing_the_unseen_cards_leaves_the_events_unchanged(game):
    rng, compared = Random(0), set()
    for match, seat, move in moments(game, effort(4, slow=40), share=0.15):
        for viewer in (seat, rng.choice(viewers(match)), None):
            told = []
            for copy in (probe(game).redeal(match, viewer, rng) for _ in range(2)):
                try:
                    told.append((copy.play(seat, move).events_for(viewer), copy.view(viewer)))
                except IllegalMove:
                    assert viewer != seat
            # Where the views differ, the move has turned a card up or dealt one to the viewer.
            if len(told) == 2 and told[0][1] == told[1][1]:
                assert told[0][0] == told[1][0]
                compared.add(move["type"])
    assert len(compared) > 4


@every_game
def test_events_name_no_card_but_those_played_or_in_view(game):
    for number in range(4):
        match = start(game, number)
        for seat, move in journal(game, number):
            before = match.views(viewers(match))
            outcome = match.play(seat, move)
            for viewer, view in zip(viewers(match), before, strict=True):
                shown = cards_in(view, match.view(viewer), outcome.move)
                assert cards_in(outcome.events_for(viewer)) <= shown


@every_game
def test_redealing_the_unseen_cards_leaves_the_answers_unchanged(game):
    rng = Random(0)
    for match, seat, _ in moments(game, 4, share=0.05):
        redealt = probe(game).redeal(match, seat, rng)
        for what in GAMES[game].questions:
            assert answer(redealt, seat, what) == answer(match, seat, what)
