"""Conquer's coach. docs/programmers/bots.md says how it judges."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.coach import FineMove, Gap, Mistake, Scales, Shown, Verdict, is_same_move
from engine.conquer.bots.memory import Memory
from engine.conquer.bots.openings import openings_to_take
from engine.conquer.bots.outlook import Outlook, fitting_openings
from engine.conquer.bots.table import connection
from engine.conquer.bots.wins import find_win
from engine.conquer.coach.counts import in_order, tricks_in
from engine.conquer.coach.reasons import Reasons
from engine.conquer.coach.wins import judge_win
from engine.conquer.coach.worth import Worth
from engine.conquer.questions import hint
from engine.conquer.rules import Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

_SCALES = Scales(samples=4, least_loss=0.05, least_gain=0.2)
_OPENINGS_TRIED = 3
_DRAW: Json = {"type": "draw"}


def coach(sight: Sight[Rules], move: Json, rng: Random) -> Verdict:
    """The cut, the call and monte are not judged: it can't tell their choices apart.

    With no fact to show for a difference, there is no verdict.
    """
    if sight.view["phase"] not in ("draw", "discard"):
        return None
    turn = Turn.seen(sight)
    if win := find_win(sight.view, turn):
        return judge_win(sight, turn, move, win, _shown(sight.view, turn), rng)
    if move["type"] == "go_out":
        return None
    worth = Worth(sight, turn, rng)
    weigh = _weigh_draw if sight.view["phase"] == "draw" else _weigh_play
    if (gap := weigh(sight, turn, move, worth)) is None:
        return None
    reasons = Reasons(sight.view, turn, worth)
    if gap.points < 0:
        reason = reasons.between(move, gap.option)
        return reason and FineMove(-gap.points, gap.option, reason, _shown(sight.view, turn))
    if (reason := reasons.between(gap.option, move)) is None:
        return None
    is_hinted = is_same_move(move, hint(replace(sight, events=()), {})["move"])
    unseen = reasons.unseen_by_hint(move, reason) if is_hinted else None
    return Mistake(gap.points, gap.option, reason, _shown(sight.view, turn), hint=unseen)


def _shown(view: Json, turn: Turn) -> Shown:
    tricks = tricks_in(turn)
    rest = turn.without(card for trick in tricks for card in trick).hand
    discard = [view["discard"]] if view["phase"] == "draw" and view["can_take"] else []
    return {"hand": [*tricks, in_order(list(rest))], "discard": [discard], "wild": [turn.wild]}


def _weigh_draw(sight: Sight[Rules], turn: Turn, move: Json, worth: Worth) -> Gap[Json] | None:
    # The futures don't see the swap that such a card is taken for.
    if not sight.view["can_take"] or turn.swaps(sight.view["discard"]):
        return None
    return _weigh(worth, move, _takes(sight, turn) if move == _DRAW else [_DRAW], _DRAW)


def _takes(sight: Sight[Rules], turn: Turn) -> list[Json]:
    """The best ways to take the discard, if the hand has a use for it."""
    card, places = sight.view["discard"], len(turn.hand)
    found = [[]] if turn.opened else openings_to_take(turn, card)
    if not (found and turn.hand):
        return []
    unseen = Memory(sight, turn).unseen
    outlook = Outlook.of(turn.holding(card), unseen, places)
    if outlook.cost >= Outlook.of(turn, unseen, places).cost:
        return []
    openings = fitting_openings(turn, found, outlook, _OPENINGS_TRIED)
    return [{"type": "take"} | ({"tricks": tricks} if tricks else {}) for tricks in openings]


def _weigh_play(sight: Sight[Rules], turn: Turn, move: Json, worth: Worth) -> Gap[Json] | None:
    throws = [{"type": "discard", "card": card} for card in turn.throws]
    loosest = min(throws, key=lambda throw: connection(throw["card"], turn))
    return _weigh(worth, move, throws, loosest if move["type"] == "discard" else move)


def _weigh(worth: Worth, played: Json, rivals: list[Json], obvious: Json) -> Gap[Json] | None:
    moves = [played, *(move for move in rivals if move != played)]
    if len(moves) == 1:
        return None

    def estimate(places: Sequence[int]) -> dict[int, float]:
        return dict(zip(places, worth.sample([moves[at] for at in places]), strict=True))

    gap = _SCALES.weigh(estimate, range(len(moves)), 0, moves.index(obvious))
    return gap and Gap(moves[gap.option], gap.points)
