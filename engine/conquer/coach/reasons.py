"""The facts that tell for one move against another, the most telling first."""

from collections.abc import Iterator

from engine.cards import Card, show
from engine.coach import Reason
from engine.conquer.coach.counts import (
    are_close,
    draws,
    in_order,
    in_tricks,
    outs,
    pairs_in,
    tricks_in,
)
from engine.conquer.coach.phrases import CoachLine, Fault
from engine.conquer.coach.worth import Worth, after_move
from engine.conquer.labels import card_of, show_all
from engine.conquer.turn import Turn
from engine.types import Json

# A throw that keeps less than this share of what a safer one does is blamed for feeding.
_FEEDS = 0.9
# With fewer, a hand is not playing for pairs.
_FEWEST_PAIRS = 3


def written(groups: list[list[Card]]) -> str:
    return ", ".join(show_all(map(card_of, group)) for group in groups)


class Reasons:
    def __init__(self, view: Json, turn: Turn, worth: Worth) -> None:
        self._view, self._turn, self._worth = view, turn, worth
        self._unseen = worth.memory.unseen

    def between(self, better: Json, worse: Json) -> Reason | None:
        if better["type"] == "take":
            facts = self._for_taking(better)
        elif better["type"] == "draw":
            facts = self._for_drawing(worse)
        elif worse["type"] == "discard":
            facts = self._for_throw(keep=worse["card"], other=better["card"])
        else:
            facts = self._against_laying(worse, self._turn.without([better["card"]]))
        return next(facts, None)

    def unseen_by_hint(self, move: Json, reason: Reason) -> Json:
        if reason.kind == Fault.FED_NEXT:
            return CoachLine.COACH_HINT_UNWATCHED.say()
        after = self._turn.without([move["card"]]) if move["type"] == "discard" else self._turn
        gone = self._worth.memory.gone
        if hoped := draws(after, gone):
            return CoachLine.COACH_HINT_FORGETS.say(cards=show_all(dict.fromkeys(hoped)))
        return CoachLine.COACH_HINT_ONE_PLAN.say()

    def _for_throw(self, keep: Card, other: Card) -> Iterator[Reason]:
        turn, worth = self._turn, self._worth
        if worth.readies_base(turn, other) and not worth.readies_base(turn, keep):
            named = {"card": show(keep), "other": show(other), "base": show(self._view["base"])}
            yield Reason(Fault.FEW_OUTS, CoachLine.COACH_BASE_WINS.say(**named))
        if keep in turn.wild:
            yield Reason(Fault.BROKE_HAND, CoachLine.COACH_WILD.say(card=show(keep)))
        if worth.safety(keep) < _FEEDS * worth.safety(other):
            yield from self._dangers(keep, other)
        yield from self._for_keeping(turn, keep, other)
        if worth.safety(keep) < worth.safety(other):
            yield from self._dangers(keep, other)
        yield from self._partners(keep, other)

    def _for_keeping(self, turn: Turn, keep: Card, other: Card) -> Iterator[Reason]:
        good, bad, unseen = turn.without([other]), turn.without([keep]), self._unseen
        cards = {"card": show(keep), "other": show(other)}
        if len(found := outs(good, unseen)) > (fewer := len(outs(bad, unseen))):
            why = CoachLine.COACH_MORE_OUTS.say(more=len(found), fewer=fewer, **cards)
            yield Reason(Fault.FEW_OUTS, why, found)
        if (more := in_tricks(good)) > (fewer := in_tricks(bad)):
            trick = show_all(next(trick for trick in tricks_in(good) if keep in trick))
            why = CoachLine.COACH_IN_TRICK.say(cards=trick, more=more, fewer=fewer, **cards)
            yield Reason(Fault.BROKE_HAND, why)
        more, fewer = pairs_in(good), pairs_in(bad)
        if turn.could_pair(len(good.hand)) and more > fewer and more >= _FEWEST_PAIRS:
            why = CoachLine.COACH_MORE_PAIRS.say(more=more, fewer=fewer, **cards)
            yield Reason(Fault.BROKE_HAND, why)
        if len(found := draws(good, unseen)) > (fewer := len(draws(bad, unseen))):
            why = CoachLine.COACH_MORE_DRAWS.say(more=len(found), fewer=fewer, **cards)
            yield Reason(Fault.WRONG_KEEP, why, found)
        if not turn.fits_table(other):
            yield from self._gebi(keep, Fault.WRONG_KEEP)

    def _partners(self, keep: Card, other: Card) -> Iterator[Reason]:
        more, fewer = (
            in_order([c for c in self._unseen.elements() if c != card and self._close(c, card)])
            for card in (keep, other)
        )
        if len(more) > len(fewer):
            cards = {"card": show(keep), "other": show(other)}
            why = CoachLine.COACH_MORE_PARTNERS.say(more=len(more), fewer=len(fewer), **cards)
            yield Reason(Fault.WRONG_KEEP, why, more)

    def _dangers(self, risky: Card, safe: Card) -> Iterator[Reason]:
        memory = self._worth.memory
        if not self._turn.fits_table(safe):
            yield from self._gebi(risky, Fault.FED_NEXT)
        if took := [
            card for card in memory.next_took if card != risky and self._close(card, risky)
        ]:
            why = CoachLine.COACH_NEXT_TOOK.say(card=show(risky), cards=show_all(took))
            yield Reason(Fault.FED_NEXT, why)
        let_go = memory.next_threw + memory.next_passed
        more, fewer = ([c for c in let_go if self._close(c, card)] for card in (safe, risky))
        if len(more) > len(fewer):
            cards = {"card": show(risky), "other": show(safe)}
            why = CoachLine.COACH_NEXT_LET_GO.say(more=len(more), fewer=len(fewer), **cards)
            yield Reason(Fault.FED_NEXT, why, in_order(more))

    def _gebi(self, card: Card, kind: Fault) -> Iterator[Reason]:
        for trick in self._turn.tricks:
            if self._turn.additions(trick, card):
                cards = show_all(trick.cards)
                yield Reason(kind, CoachLine.COACH_GEBI.say(card=show(card), cards=cards))

    def _for_taking(self, take: Json) -> Iterator[Reason]:
        turn, card = self._turn, self._view["discard"]
        holding = turn.holding(card)
        if (gain := in_tricks(holding) - in_tricks(turn)) > 0:
            as_good = draws(turn, self._unseen, gain)
            why = CoachLine.COACH_TAKE_MAKES.say(
                card=show(card),
                cards=show_all(next(trick for trick in tricks_in(holding) if card in trick)),
                count=len(as_good),
                unseen=self._unseen.total(),
            )
            yield Reason(Fault.TAKE_OR_DRAW, why, as_good)
        spare = self._worth.best_throw(after_move(self._view, turn, take))
        for reason in self._for_keeping(holding, card, spare):
            yield reason._replace(kind=Fault.TAKE_OR_DRAW)

    def _for_drawing(self, take: Json) -> Iterator[Reason]:
        turn, card = self._turn, self._view["discard"]
        if in_tricks(turn.holding(card)) == in_tricks(turn) and (
            useful := draws(turn, self._unseen)
        ):
            counts = {"count": len(useful), "unseen": self._unseen.total()}
            why = CoachLine.COACH_TAKE_IDLE.say(card=show(card), **counts)
            yield Reason(Fault.TAKE_OR_DRAW, why, useful)
        if take.get("tricks"):
            yield from self._against_laying(take, turn)

    def _against_laying(self, move: Json, held: Turn) -> Iterator[Reason]:
        """`held` is the hand that waits for its next card if nothing is laid."""
        after, unseen = after_move(self._view, self._turn, move), self._unseen
        cards = written(move.get("tricks") or [[move["card"]]])
        if found := outs(held, unseen):
            fewer = max(len(outs(after.without([card]), unseen)) for card in after.throws)
            if len(found) > fewer:
                why = CoachLine.COACH_LAID_OUTS.say(cards=cards, more=len(found), fewer=fewer)
                yield Reason(Fault.LAID_EARLY, why, found)
        new = [trick for trick in after.tricks if trick not in self._turn.tricks]
        plain = (card for card in unseen.elements() if card not in after.wild)
        if fitting := [c for c in plain if any(after.additions(trick, c) for trick in new)]:
            why = CoachLine.COACH_LAID_INVITES.say(cards=cards, count=len(fitting))
            yield Reason(Fault.LAID_EARLY, why, in_order(fitting))

    def _close(self, one: Card, other: Card) -> bool:
        return are_close(one, other, self._turn)
