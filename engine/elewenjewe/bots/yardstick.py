"""`hard` with every hand in sight, but not the stock. It shows the most that guessing wins."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from random import Random

from engine.cards import Card
from engine.elewenjewe.bots.board import Reach, as_move, is_crowded, read_hand
from engine.elewenjewe.bots.judgement import Judgement
from engine.elewenjewe.bots.manners import whole_game
from engine.elewenjewe.bots.memory import unseen_ranks
from engine.elewenjewe.bots.normal import ranked_plays
from engine.elewenjewe.bots.plan import Plan
from engine.elewenjewe.bots.reading import Reading
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import RANK_OF, tally
from engine.game import Sight
from engine.types import Json

# It must still guess how each player will use their cards.
_WIDTH, _GUESSES = 8, 80


def play(sight: Sight[Rules], hands: Sequence[Sequence[Card]], rng: Random) -> Json:
    return whole_game(lambda sight, rng: _play_card(sight, hands, rng), vigilance=1)(sight, rng)


def _play_card(sight: Sight[Rules], hands: Sequence[Sequence[Card]], rng: Random) -> Json:
    view, reach = sight.view, Reach(sight.rules)
    choices, hand = ranked_plays(sight, reach)[:_WIDTH], read_hand(view)
    if len(choices) == 1 or is_crowded(tally(view["table"])):
        return as_move(choices[0], view)
    held = [[RANK_OF[card] for card in cards] for cards in hands]
    held[sight.seat] = []
    undealt = Counter(unseen_ranks(sight, sight.events)) - Counter(chain(*held))
    theirs = Judgement(reach, [*unseen_ranks(sight, ()), *hand], len(hands) - 1)
    guesses = list(islice(Reading(sight, reach, theirs).styles(held, rng), _GUESSES))
    plan = Plan(sight, reach, theirs, list(undealt.elements()))
    return as_move(max(choices, key=lambda play: plan.value(play, hand, guesses)), view)
