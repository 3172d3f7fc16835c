"""Each fact that the coach states is checked against the position, with no code of the coach's."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from engine.conquer import GAME
from engine.conquer.rules import FULL_PACK
from tests.engine.conquer.brute_force import Judge, minus
from tests.engine.conquer.tables import OPENED, against, meld, table, take, throw
from tests.engine.reasons import claim_on, claims
from tests.harness.effort import effort


class Facts:
    """Each method that is named after a phrase checks it."""

    def __init__(self, claim):
        self.claim, self.said, self.view = claim, claim.params, claim.sight.view
        self.hand, self.judge = list(self.view["hand"]), Judge(self.view["wild"])
        self.covered = cache(self._covered)
        self.held, self.let_go, top = Counter(), [], None
        for event in claim.sight.events:
            self._follow(event, top)
            top = event["card"] if event["type"] == "discard" else top
        laid = [label[:2] for trick in self.view["tricks"] for label in trick["cards"]]
        seen = [*self.hand, *laid, *claim.state.discards, self.view["cut_card"]]
        self.unseen = list((Counter(FULL_PACK) - Counter(seen) - self.held).elements())
        if self.view["phase"] == "draw":
            self.hand.append(self.view["discard"])

    def _follow(self, event, top):
        if event.get("seat") != 1:
            return
        if event["type"] == "take":
            self.held[event["card"]] += 1
        elif event["type"] == "draw":
            self.let_go += filter(None, [top])
        elif event["type"] in ("discard", "lay_off", "meld"):
            played = event.get("tricks") or [[event["card"]]]
            self.held -= Counter(label[:2] for group in played for label in group)
            if event["type"] == "discard":
                self.let_go.append(event["card"])

    def _covered(self, cards):
        if len(cards) < 3:
            return 0
        tricks = self.judge.tricks_with_first(cards, (3, 4))
        return max(
            [self.covered(cards[1:]), *(len(t) + self.covered(minus(cards, t)) for t in tricks)]
        )

    def in_tricks(self, hand):
        return self.covered(tuple(sorted(hand)))

    def outs(self, hand, tricks=None):
        tricks = self.view["tricks"] if tricks is None else tricks
        may_pair = len(hand) == 13
        winning = {
            card
            for card in set(self.unseen)
            if self.judge.stake([*hand, card], tricks, [*hand, card], may_pair)
        }
        return sum(card in winning for card in self.unseen)

    def draws(self, hand, least=1):
        enough = self.in_tricks(hand) + least
        return sum(self.in_tricks([*hand, card]) >= enough for card in self.unseen)

    def are_close(self, one, other):
        wild = self.view["wild"]
        is_plain = one not in wild and other not in wild
        return is_plain and (one == other or self.judge.value((one, other, wild[0])) > 0)

    def fits(self, card, trick):
        return any(self.judge.grown(self.judge.read(trick | {"owner": 1}), card))

    def compare(self, count):
        """A count for the hand that keeps `card`, and for the one that keeps `other`."""
        kept, other = self.claim.card("card"), self.claim.card("other")
        counts = [count(minus(self.hand, [gone])) for gone in (other, kept)]
        assert counts == [self.said["more"], self.said["fewer"]]
        assert counts[0] > counts[1]

    def more_outs(self):
        self.compare(self.outs)
        assert len(self.claim.verdict.reason.counted) == self.said["more"]

    def more_draws(self):
        self.compare(self.draws)

    def in_trick(self):
        trick = self.claim.cards("cards")
        assert self.claim.card("card") in trick and Counter(trick) <= Counter(self.hand)
        assert self.judge.value(tuple(trick))
        self.compare(self.in_tricks)

    def more_pairs(self):
        def pairs(cards):
            cards = [card for card in cards if card not in self.view["wild"]]
            partners = (c for c in cards[1:] if self.judge.is_pair(cards[0], c))
            paired = (1 + pairs(minus(cards[1:], [partner])) for partner in partners)
            return max([pairs(cards[1:]), *paired]) if cards else 0

        self.compare(lambda hand: min(5, pairs(hand)))

    def more_partners(self):
        for name, count in (("card", "more"), ("other", "fewer")):
            card = self.claim.card(name)
            assert (
                sum(c != card and self.are_close(c, card) for c in self.unseen) == self.said[count]
            )

    def gebi(self):
        cards = self.claim.cards("cards")
        tricks = [t for t in self.view["tricks"] if [label[:2] for label in t["cards"]] == cards]
        assert any(self.fits(self.claim.card("card"), trick) for trick in tricks)

    def next_took(self):
        for card in self.claim.cards("cards"):
            assert card in self.claim.state.hands[1] and self.held[card]
            assert self.are_close(card, self.claim.card("card"))

    def next_let_go(self):
        for name, count in (("other", "more"), ("card", "fewer")):
            close = [card for card in self.let_go if self.are_close(card, self.claim.card(name))]
            assert len(close) == self.said[count]

    def take_makes(self):
        trick, before = self.claim.cards("cards"), self.view["hand"]
        assert self.claim.card("card") == self.view["discard"] in trick
        assert self.judge.value(tuple(trick)) and Counter(trick) <= Counter(self.hand)
        as_good = self.draws(before, self.in_tricks(self.hand) - self.in_tricks(before))
        assert (as_good, len(self.unseen)) == (self.said["count"], self.said["unseen"])

    def take_idle(self):
        before = self.view["hand"]
        assert self.in_tricks(self.hand) == self.in_tricks(before)
        assert (self.draws(before), len(self.unseen)) == (self.said["count"], self.said["unseen"])

    def _after_laying(self):
        state, move = self.claim.state, self.claim.worse
        turn = state.turn(0)
        if move["type"] == "lay_off":
            turn = turn.add(move["card"], move["trick"], move.get("end"))[0]
        else:
            turn = turn._replace(hand=tuple(self.hand)).lay(move["tricks"])
        return turn.hand, [trick.to_json() for trick in turn.tricks]

    def laid_outs(self):
        hand, tricks = self._after_laying()
        held = minus(self.hand, [self.claim.better.get("card") or self.view["discard"]])
        throws = set(hand) - ({self.view["discard"]} - set(self.view["hand"]))
        fewer = max(self.outs(minus(hand, [card]), tricks) for card in throws)
        assert (self.outs(held), fewer) == (self.said["more"], self.said["fewer"])

    def laid_invites(self):
        new = [trick for trick in self._after_laying()[1] if trick not in self.view["tricks"]]
        plain = [card for card in self.unseen if card not in self.view["wild"]]
        assert sum(any(self.fits(c, trick) for trick in new) for c in plain) == self.said["count"]

    def wild(self):
        assert self.claim.card("card") in self.view["wild"]

    def base_wins(self):
        for name, wins in (("other", True), ("card", False)):
            hand = minus(self.view["hand"], [self.claim.card(name)])
            stake = self.judge.stake([*hand, self.view["base"]], self.view["tricks"], hand, False)
            assert bool(stake) == wins

    def all_placed(self, hand=None):
        placed, hand = self.claim.cards("cards"), hand or self.hand
        [thrown] = minus(hand, placed)
        assert self.judge.stake(hand, self.view["tricks"], [thrown], len(hand) == 14)
        return thrown

    all_placed_taking = all_placed

    def all_placed_swapping(self):
        self.all_placed([*minus(self.hand, [self.claim.card("card")]), self.claim.card("wild")])

    def wild_to_spare(self):
        assert self.all_placed() == self.claim.card("card") in self.view["wild"]

    def all_paired(self):
        self.all_placed()
        assert self.judge.are_pairs(self.claim.cards("cards")[3:])


def check(claim):
    getattr(Facts(claim), claim.code.removeprefix("coach_"))()
    shown = [card for group in claim.verdict.shown["hand"] for card in group]
    assert sorted(shown) == sorted(claim.state.hands[0])


def test_every_fact_that_is_stated_of_played_rounds_is_true():
    found = [check(claim) for claim in claims("conquer", effort(1, slow=40))]
    assert found


DRAW = {"type": "draw"}
TOOK = [{"type": "take", "seat": 1, "card": card} for card in ("3C", "4C", "2D")]
PAIRS = "2C 2S 4D 4H 9C 9S JD JH KC KS 5S 5D 5H 8D"
SWAPPING = {"own": [*OPENED, "4D 7C=5D 6D"], "swap_wild": True}


@pytest.mark.parametrize(
    ("code", "hand", "layout", "move"),
    [
        ("all_placed", "4H 5H 6H 9S", {}, throw("4H")),
        ("all_placed_taking", "4H 5H 9S", {"discards": "6H", "stock": "2D"}, DRAW),
        ("all_placed_swapping", "5D QH QD AC", SWAPPING, throw("AC")),
        ("wild_to_spare", "4H 5H 6H 7H 7C", {}, meld("4H 5H 6H 7C=3H")),
        ("all_paired", PAIRS, {"own": ()}, throw("2C")),
        ("wild", "7C 4H 9S QD", {}, throw("7C")),
        ("base_wins", "4H 6H 9S 9D", {"stock": "2D 5H", "base": "5H"}, throw("4H")),
        ("more_outs", "4H 5H 6H 9S 9D 2C QD", {}, throw("5H")),
        ("in_trick", "4H 5H 6H 9S JD 2C QC", {}, throw("5H")),
        ("more_draws", "4H 5H 9S TS 2C QD AD", {}, throw("5H")),
        ("take_makes", "4H 5H 9S 9D 2C QD", {"discards": "6H"}, DRAW),
        ("take_idle", "4H 5H 9S", {"discards": "JC"}, take()),
        ("next_took", "4H 5H 9S 9D 9H 2C QS", {"others": ["JD JH JC"]}, throw("2C")),
    ],
)
def test_each_kind_of_fact_is_found_and_true(code, hand, layout, move):
    match = table(hand, **{"own": OPENED} | layout)
    events = TOOK if code == "next_took" else []
    if events:
        against(match, "3C 4C 2D")
    sight = match.sight(0, events)
    claim = claim_on(match._state, sight, move, GAME.coach(sight, move, Random(0)))
    assert claim.code == f"coach_{code}"
    check(claim)
