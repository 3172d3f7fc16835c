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
STAGES: tuple[tuple[int, int], ...] = ((8, 50), (3, 250))
# A play that is this many points behind the best is not tried again.
HOPELESS = 0.9


def hard(sight: Sight[Rules], rng: Random) -> Json:
    view, reach = sight.view, Reach(sight.rules)
    choices, stages = ranked_plays(sight, reach), STAGES
    if endgame := Endgame.counted(sight):
        with suppress(TooManyPlays):
            # Among perfect plays, a short search finds the one that this opponent answers worst.
            choices, stages = endgame.perfect_plays()[0], STAGES[:1]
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
    tried = 0
    for width, how_many in stages:
        least = totals[choices[0]] - HOPELESS * tried
        choices = [play for play in choices[:width] if totals[play] >= least]
        if len(choices) == 1:
            break
        guesses = list(islice(guessed, how_many // opponents))
        tried += len(guesses)
        for play in choices:
            totals[play] += plan.value(play, hand, guesses)
        choices.sort(key=lambda play: -totals[play])
    return as_move(choices[0], view)
