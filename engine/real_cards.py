"""The scores that a round with real cards can end in. Each game says which kind it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.refusals import BaseRefusal


class ScoreRefusal(BaseRefusal):
    """Why a game can't have ended in these scores."""

    NOT_A_WIN = "One player wins, and each of the others pays them the same stake."
    NOT_A_DOUBLE = "Those scores don't agree with whether it was a double."
    TOO_MANY_CARDS = "That makes {cards} cards, but only {most} are in play."
    CARDS_MISSING = "That makes {cards} cards, but all {most} are won under these rules."
    IMPOSSIBLE_CARDS = "Nobody can win that number of cards: {cards}."
    IMPOSSIBLE_PENALTY = "A player's penalties are from 0 to {most} under these rules."


@dataclass(frozen=True, slots=True, kw_only=True)
class Stakes:
    """Everyone pays the one who goes out. If nobody does, nobody pays."""

    kind: Literal["stakes"] = "stakes"
    # What the winner gets, and what each of the others does.
    single: tuple[int, int]
    double: tuple[int, int]

    def check(self, scores: Sequence[int], penalties: Sequence[int] | None) -> bool:
        """Raises a refusal, or says whether it was a double."""
        if any(penalties or ()):
            raise ScoreRefusal.IMPOSSIBLE_PENALTY(most=0)
        best, *others = sorted(scores, reverse=True)
        paid = {(best, each) for each in others}
        if paid not in ({self.single}, {self.double}, {(0, 0)}):
            raise ScoreRefusal.NOT_A_WIN()
        return paid == {self.double}


@dataclass(frozen=True, slots=True, kw_only=True)
class Count:
    """Each player scores the cards that they have won, less their penalties."""

    kind: Literal["count"] = "count"
    cards: int
    # None stay on the table.
    all_are_won: bool
    # The fewest that a player can have, if they have any.
    fewest: int
    most_penalty: int

    def check(self, scores: Sequence[int], penalties: Sequence[int] | None) -> bool:
        """As `Stakes.check`. If the penalties are not known, any that fit will do."""
        may_hide = self.most_penalty if penalties is None else 0
        if penalties is None:
            penalties = [self._least_penalty(score) for score in scores]
        if not all(0 <= each <= self.most_penalty for each in penalties):
            raise ScoreRefusal.IMPOSSIBLE_PENALTY(most=self.most_penalty)
        won = [score + penalty for score, penalty in zip(scores, penalties, strict=True)]
        for cards in won:
            if cards and cards < self.fewest:
                raise ScoreRefusal.IMPOSSIBLE_CARDS(cards=cards)
        if sum(won) > self.cards:
            raise ScoreRefusal.TOO_MANY_CARDS(cards=sum(won), most=self.cards)
        if self.all_are_won and sum(scores if may_hide else won) + may_hide * len(won) < self.cards:
            raise ScoreRefusal.CARDS_MISSING(cards=sum(won), most=self.cards)
        return False

    def _least_penalty(self, score: int) -> int:
        return -score if score <= 0 else min(max(0, self.fewest - score), self.most_penalty)


Scoring: TypeAlias = Stakes | Count
