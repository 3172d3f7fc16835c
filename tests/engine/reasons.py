"""The coach's verdicts on played rounds, for each game's tests to check their facts."""

from random import Random
from typing import NamedTuple

from engine.cards import CARDS, show
from engine.coach import Mistake
from engine.games import GAMES
from engine.past_round import Decision, PastRound, judge
from engine.shuffle import Chance

_CARDS = {show(card): card for card in CARDS}


class Claim(NamedTuple):
    """The position is the true one, hidden cards and all, and lasts until the next claim."""

    state: object
    sight: object
    better: dict
    worse: dict
    verdict: object

    @property
    def code(self):
        return self.verdict.reason.why["code"]

    @property
    def params(self):
        return self.verdict.reason.why["params"]

    def cards(self, name):
        written = self.params[name].replace(",", "").split()
        return [_CARDS[each.partition("=")[0]] for each in written]

    def card(self, name):
        [card] = self.cards(name)
        return card


def claim_on(state, sight, move, verdict):
    if isinstance(verdict, Mistake):
        return Claim(state, sight, verdict.better, move, verdict)
    return Claim(state, sight, move, verdict.obvious, verdict)


def claims(game_id, rounds):
    """`easy` and `normal` take turns to be reviewed, against `easy`."""
    game = GAMES[game_id]
    for number in range(rounds):
        table, dice = PastRound(game, game.rules(), 2, 0, Chance(b"facts", number)), Random(number)
        while table.match.waiting_on:
            seat = table.match.waiting_on[0]
            sight = table.sight(seat)
            move = game.bots["easy" if seat or number % 2 == 0 else "normal"](sight, dice)
            if seat == 0 and (verdict := judge(game_id, game.version, Decision(1, sight, move))):
                yield claim_on(table.state, sight, move, verdict)
            table.play(seat, move)
