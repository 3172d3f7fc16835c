"""Conquer's coach. docs/programmers/bots.md says how it judges."""

from collections.abc import Sequence
from random import Random

from engine.cards import show
from engine.coach import FineMove, Gap, Mistake, Scales, Verdict
from engine.conquer.bots.memory import Memory
from engine.conquer.bots.openings import openings_to_take
from engine.conquer.bots.outlook import Outlook, fitting_openings
from engine.conquer.bots.table import connection
from engine.conquer.bots.wins import winning_move
from engine.conquer.coach.phrases import CoachLine
from engine.conquer.coach.wins import judge_win
from engine.conquer.coach.worth import Worth
from engine.conquer.labels import card_of, show_all
from engine.conquer.rules import Rules
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

_SCALES = Scales(samples=4, least_loss=0.05, least_gain=0.2)
_OPENINGS_TRIED = 3
_DRAW: Json = {"type": "draw"}
# A throw that keeps less than this share of what a safer one does is blamed for feeding.
_FEEDS = 0.9


def coach(sight: Sight[Rules], move: Json, rng: Random) -> Verdict:
    """The cut, the call and monte are not judged: it can't tell their choices apart."""
    if sight.view["phase"] not in ("draw", "discard"):
        return None
    turn = Turn.seen(sight)
    if win := winning_move(sight, turn):
        return judge_win(sight, turn, move, win, rng)
    if move["type"] == "go_out":
        return None
    judge = _judge_draw if sight.view["phase"] == "draw" else _judge_play
    return judge(sight, turn, move, Worth(sight, turn, rng))


def _judge_draw(sight: Sight[Rules], turn: Turn, move: Json, worth: Worth) -> Verdict:
    card = sight.view["discard"]
    # The futures don't see the swap that such a card is taken for.
    if not sight.view["can_take"] or turn.swaps(card):
        return None
    rivals = _takes(sight, turn) if move == _DRAW else [_DRAW]
    if (gap := _weigh(worth, move, rivals, _DRAW)) is None:
        return None
    if gap.points < 0:
        return FineMove(-gap.points, CoachLine.COACH_FINE_TAKE.say(card=show(card)))
    if gap.option == _DRAW:
        why = CoachLine.COACH_NOT_WORTH_TAKING.say(card=show(card))
    elif "tricks" in gap.option:
        why = CoachLine.COACH_WORTH_OPENING.say(card=show(card), cards=_laid(gap.option))
    else:
        why = CoachLine.COACH_WORTH_TAKING.say(card=show(card))
    return Mistake(gap.points, gap.option, why)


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


def _judge_play(sight: Sight[Rules], turn: Turn, move: Json, worth: Worth) -> Verdict:
    throws = [{"type": "discard", "card": card} for card in turn.throws]
    loosest = min(throws, key=lambda throw: connection(throw["card"], turn))
    is_throw = move["type"] == "discard"
    if (gap := _weigh(worth, move, throws, loosest if is_throw else move)) is None:
        return None
    other = gap.option["card"]
    if not is_throw:
        why = CoachLine.COACH_LAID_BADLY.say(cards=_laid(move), other=show(other))
        return Mistake(gap.points, gap.option, why)
    cards = {"card": show(move["card"]), "other": show(other)}
    if gap.points < 0:
        return FineMove(-gap.points, CoachLine.COACH_FINE_THROW.say(**cards))
    if worth.readies_base(turn, other) and not worth.readies_base(turn, move["card"]):
        why = CoachLine.COACH_MISSED_BASE.say(other=show(other), base=show(sight.view["base"]))
    elif move["card"] in turn.wild:
        why = CoachLine.COACH_THREW_WILD.say(**cards)
    elif worth.safety(move["card"]) < _FEEDS * worth.safety(other):
        why = CoachLine.COACH_FED_NEXT.say(**cards)
    else:
        why = CoachLine.COACH_BROKE_HAND.say(**cards)
    return Mistake(gap.points, gap.option, why)


def _weigh(worth: Worth, played: Json, rivals: list[Json], obvious: Json) -> Gap[Json] | None:
    moves = [played, *(move for move in rivals if move != played)]
    if len(moves) == 1:
        return None

    def estimate(places: Sequence[int]) -> dict[int, float]:
        return dict(zip(places, worth.sample([moves[at] for at in places]), strict=True))

    gap = _SCALES.weigh(estimate, range(len(moves)), 0, moves.index(obvious))
    return gap and Gap(moves[gap.option], gap.points)


def _laid(move: Json) -> str:
    tricks = move.get("tricks") or [[move["card"]]]
    return ", ".join(show_all(map(card_of, trick)) for trick in tricks)
