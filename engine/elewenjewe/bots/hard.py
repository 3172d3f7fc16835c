"""The expert, who counts cards, reads the others' turns and plans the rest of the deal."""

from contextlib import suppress
from itertools import islice
from random import Random

from engine.elewenjewe.bots.board import Reach, as_move, is_crowded, read_hand
from engine.elewenjewe.bots.endgame import Endgame, TooManyPlays
from engine.elewenjewe.bots.judgement import Judgement
from engine.elewenjewe.bots.memory import unseen_ranks
from engine.elewenjewe.bots.normal import ranked_plays
from engine.elewenjewe.bots.plan import Plan
from engine.elewenjewe.bots.reading import Reading
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import tally
from engine.game import Sight
from engine.types import Json

# Each stage tries so many of the best plays against so many fresh guesses, shared among opponents.
STAGES = ((8, 60), (3, 240))


def hard(sight: Sight[Rules], rng: Random) -> Json:
    view, reach = sight.view, Reach(sight.rules)
    choices = ranked_plays(sight, reach)
    if endgame := Endgame.counted(sight):
        with suppress(TooManyPlays):
            choices, _ = endgame.perfect_plays()
    hand, opponents = read_hand(view), len(view["hand_counts"]) - 1
    unseen = unseen_ranks(sight, sight.events)
    # A position may deal jokers that its rules lack, and then no guess fits.
    miscounted = len(unseen) + len(hand) < sum(view["hand_counts"])
    if len(choices) == 1 or miscounted or is_crowded(tally(view["table"])):
        return as_move(choices[0], view)
    # The others are taken not to count cards, and they can't see this hand.
    theirs = Judgement(reach, [*unseen_ranks(sight, ()), *hand], opponents)
    guessed = Reading(sight, reach, theirs).guesses(unseen, rng)
    plan, totals = Plan(sight, reach, theirs, unseen), dict.fromkeys(choices, 0.0)
    for width, how_many in STAGES:
        del choices[width:]
        guesses = list(islice(guessed, how_many // opponents))
        for play in choices:
            totals[play] += plan.value(play, hand, guesses)
        choices.sort(key=lambda play: -totals[play])
    return as_move(choices[0], view)
