"""Finds the fact that does most to make one play better than another."""

from collections import Counter
from collections.abc import Iterator

from engine.cards import JOKER, Card, show, show_rank
from engine.coach import Reason
from engine.elewenjewe.bots.board import Play, Reach, best_points
from engine.elewenjewe.bots.judgement import chances_of_first
from engine.elewenjewe.bots.memory import unseen_cards
from engine.elewenjewe.captures import biggest
from engine.elewenjewe.coach.phrases import CoachLine, Fault
from engine.elewenjewe.coach.worth import as_made, play_of
from engine.elewenjewe.deal import packet_size
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import ONE, RANK_OF
from engine.game import Sight
from engine.types import Json

# A fact, and about how many points it accounts for.
Weighed = tuple[float, Reason]

# A scoop that is set up may be spoilt before the next turn.
_SURVIVES = 0.6
# The fewest cards that a scoop wins.
_SMALLEST_SCOOP = 2


class _After:
    """The table and the hand that a move leaves."""

    def __init__(self, sight: Sight[Rules], move: Json) -> None:
        view, made = sight.view, as_made(sight, move)[0]
        self._rules = sight.rules
        self.card, self.cards = made["card"], made.get("cards", [])
        self.play: Play = play_of(sight, move)
        self.hand = list(view["hand"])
        self.hand.remove(self.card)
        self._table = [card for card in view["table"] if card not in self.cards]
        self._piles = [p["cards"] for p in view["piles"] if p["cards"][0] not in self.cards]
        if made["type"] == "trail":
            self._table.append(self.card)
        elif made["type"] == "build":
            self._piles.append([self.card, *self.cards])

    def scoop(self, card: Card) -> list[Card]:
        return biggest(self._rules, card, self._table, self._piles)


def weightiest(sight: Sight[Rules], reach: Reach, better: Json, worse: Json) -> Weighed | None:
    good, bad, unseen = (
        _After(sight, better),
        _After(sight, worse),
        unseen_cards(sight, sight.events),
    )
    facts = [
        *_wins_more(good, bad),
        *_gives_away(sight, good, bad, unseen),
        *_sets_up(good, bad),
        *_keeps_reach(reach, good, bad, unseen),
    ]
    return max(facts, key=lambda fact: fact[0], default=None)


def _written(cards: list[Card]) -> str:
    return " ".join(map(show, cards))


def _wins_more(good: _After, bad: _After) -> Iterator[Weighed]:
    more, fewer = good.play.points, max(0, bad.play.points)
    if more > fewer:
        why = CoachLine.COACH_WINS_MORE.say(
            card=show(good.card), cards=_written(good.cards), more=more, fewer=fewer
        )
        yield more - fewer, Reason(Fault.SMALL_SCOOP, why)


def _gives_away(
    sight: Sight[Rules], good: _After, bad: _After, unseen: list[Card]
) -> Iterator[Weighed]:
    counts = sight.view["hand_counts"]
    held = sum(counts) - counts[sight.seat] or packet_size(
        sight.rules, len(counts), sight.view["stock_count"]
    )
    ranks = Counter(RANK_OF[card] for card in unseen)
    exposed: list[Card] = []
    spared: list[Card] = []
    for rank in ranks if held else ():
        takers = [card for card in unseen if RANK_OF[card] == rank]
        given, left = bad.scoop(takers[0]), good.scoop(takers[0])
        exposed += takers if given else []
        spared += takers if left else []
        # Any card that is trailed can be taken by its own rank, so that alone tells nothing.
        if len(given) > max(1, len(left)):
            why = CoachLine.COACH_GIVES_AWAY.say(
                card=show(bad.card),
                rank=show(JOKER) if takers[0] == JOKER else show_rank(takers[0]),
                cards=_written(given),
                count=len(takers),
            )
            points = len(given) - len(left) + (not left)
            yield chances_of_first(ranks, [rank], held)[0] * points, Reason(Fault.GIFT, why, takers)
    if (extra := len(exposed) - len(spared)) > 0:
        why = CoachLine.COACH_EXPOSES.say(more=len(exposed), fewer=len(spared))
        yield min(1, extra * held / len(unseen)), Reason(Fault.GIFT, why, exposed)


def _sets_up(good: _After, bad: _After) -> Iterator[Weighed]:
    fewer = max((len(bad.scoop(card)) for card in bad.hand), default=0)
    for card in good.hand:
        # A scoop that the worse move makes now is only put off, not set up.
        if len(cards := good.scoop(card)) > fewer and not set(cards) <= set(bad.cards):
            why = CoachLine.COACH_SETS_UP.say(card=show(card), cards=_written(cards))
            yield _SURVIVES * (len(cards) - fewer + (not fewer)), Reason(Fault.NO_PLAN, why)


def _keeps_reach(reach: Reach, good: _After, bad: _After, unseen: list[Card]) -> Iterator[Weighed]:
    def within_reach(after: _After) -> list[Card]:
        loose, ranks = after.play.loose, {RANK_OF[card] for card in after.hand}
        return [
            card
            for card in unseen
            if any(
                best_points(reach, rank, loose + ONE[RANK_OF[card]], ())
                > best_points(reach, rank, loose, ())
                for rank in ranks
            )
        ]

    more, fewer = within_reach(good), within_reach(bad)
    if len(more) > len(fewer):
        why = CoachLine.COACH_KEEPS_REACH.say(more=len(more), fewer=len(fewer))
        weight = _SMALLEST_SCOOP * (len(more) - len(fewer)) / len(unseen)
        yield weight, Reason(Fault.WRONG_KEEP, why)
