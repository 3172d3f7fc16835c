"""The club player, who judges each play from the view alone."""

from random import Random

from engine.elewenjewe.bots.board import (
    Hand,
    Play,
    Reach,
    as_move,
    best_points,
    is_crowded,
    plays,
    read_hand,
    without,
)
from engine.elewenjewe.bots.judgement import Judgement
from engine.elewenjewe.bots.memory import unseen_ranks
from engine.elewenjewe.deal import packet_size
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import size, tally
from engine.game import Sight
from engine.types import Json


def normal(sight: Sight[Rules], rng: Random) -> Json:
    return as_move(ranked_plays(sight, Reach(sight.rules))[0], sight.view)


def ranked_plays(sight: Sight[Rules], reach: Reach) -> list[Play]:
    """The plays worth a thought, best first."""
    view, rules = sight.view, sight.rules
    found = plays(reach, sight.seat, view)
    if len(found) == 1 or is_crowded(tally(view["table"])):
        return sorted(found, key=lambda play: -play.points)
    hand, players = read_hand(view), len(view["hand_counts"])
    against = sum(view["hand_counts"]) - len(hand)
    against = against or packet_size(rules, players, view["stock_count"]) * (players - 1)
    sweeps = rules.last_card_sweeps and not against
    judgement = Judgement(reach, unseen_ranks(sight, ()), players - 1)

    def worth(play: Play) -> float:
        kept = without(hand, play.rank)
        swept = size(play.loose + sum(pile.cards for pile in play.piles)) if sweeps else 0
        penalty = rules.penalties.esun * _piles_at_risk(reach, sight.seat, play, kept)
        return judgement.worth(play, kept, against) + swept - penalty

    return sorted(found, key=worth, reverse=True)


def _piles_at_risk(reach: Reach, seat: int, play: Play, kept: Hand) -> int:
    """How many of its piles a seat could not take with the cards that it keeps."""
    unused, at_risk = list(kept), 0
    for pile in play.piles:
        if pile.owner == seat:
            takers = [rank for rank in unused if best_points(reach, rank, 0, (pile,))]
            if takers:
                # The joker, which is rank 0, fits any pile and is used last.
                unused.remove(max(takers))
            else:
                at_risk += 1
    return at_risk
