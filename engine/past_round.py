"""A finished round set up again by itself, to be reviewed or played on from one of its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from engine.coach import Advice, Mistake, Verdict
from engine.game import Event, HouseRules, Sight
from engine.games import AnyGame, find_game
from engine.match import Match, Outcome
from engine.shuffle import Chance
from engine.types import Json


class Decision(NamedTuple):
    """A seat's move, numbered from 1 in its round, with all that the seat had seen by then."""

    number: int
    sight: Sight[Any]
    move: Json


class PastRound:
    """It is played as a match of one round, so nothing of a later round is ever dealt or shown."""

    def __init__(
        self, game: AnyGame, rules: HouseRules, players: int, dealer: int, chance: Chance
    ) -> None:
        self.game = game
        alone = rules.model_copy(update={"rounds": 1})
        # Only the round's own seeds are at hand: the match's would also open the other rounds.
        self.state = game.begin(rules, players, dealer, chance)
        self.match = Match(game, alone, b"", self.state)
        self.rules = rules
        self._events: list[Event] = []

    def play(self, seat: int, move: Any) -> Outcome:
        outcome = self.match.play(seat, move)
        self._events += outcome.events
        return outcome

    def sight(self, seat: int) -> Sight[Any]:
        seen = [event.seen_by(seat) for event in self._events]
        return replace(self.match.sight(seat, seen), rules=self.rules)

    def decisions(self, seat: int, moves: Sequence[Json]) -> Iterator[Decision]:
        """Plays moves of the form `{seat, move, stand_in}`, and yields the seat's own."""
        for number, each in enumerate(moves, 1):
            if each["seat"] == seat and not each["stand_in"] and not self.match.is_opening:
                yield Decision(number, self.sight(seat), each["move"])
            self.play(each["seat"], each["move"])


def judge(game_id: str, version: int, decision: Decision) -> Verdict:
    """The coach's verdict. Its dice owe nothing to the deal, so hidden cards can't sway it."""
    number, sight, move = decision
    return find_game(game_id, version).coach(sight, move, Random(number))


def coach_hint(game_id: str, version: int, hinted: Decision, real: Json | None) -> Json | None:
    """The coach's better move for the one really made, or for the hint's. None if it has none."""
    for move in filter(None, (real, hinted.move)):
        verdict = judge(game_id, version, hinted._replace(move=move))
        if isinstance(verdict, Mistake):
            return {"move": verdict.better, "why": Advice.COACH_WOULD_PLAY.say()}
    return None
