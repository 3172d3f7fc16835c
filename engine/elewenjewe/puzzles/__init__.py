"""Elewenjewe's puzzles: a last deal for two, with both hands shown."""

from engine.cards import show
from engine.elewenjewe.bots.endgame import Endgame
from engine.elewenjewe.puzzles.difficulty import difficulty
from engine.elewenjewe.puzzles.phrases import PuzzleLine
from engine.elewenjewe.state import Round
from engine.phrases import signed
from engine.puzzles import SOLVER, Puzzles
from engine.types import Json


def _position(state: Round) -> Json:
    """Won cards are left out, so that the piles on the table count only what is still to win."""
    [seat] = state.waiting_on
    piles = [{"owner": int(owner != seat), "cards": list(cards)} for owner, cards in state.piles]
    return {
        "dealer": int(state.dealer != seat),
        "turn": SOLVER,
        "hands": [list(state.hands[seat]), list(state.hands[1 - seat])],
        "table": list(state.table),
        "stock": [],
    } | ({"piles": piles} if piles else {})


def _outlook(state: Round) -> tuple[int, Json | None]:
    """The solver's lead at the end if both now play perfectly, and the next move of that."""
    own, other = (
        len(won) - lost for won, lost in zip(state.captured, state.penalties, strict=True)
    )
    if state.result:
        return own - other, None
    move, gain = Endgame.laid_open(state).best()
    return own - other + (gain if state.waiting_on == [SOLVER] else -gain), move


def _task(goal: Json) -> Json:
    if not goal["lead"]:
        return PuzzleLine.PUZZLE_LEVEL.say()
    line = PuzzleLine.PUZZLE_LEAD if goal["lead"] > 0 else PuzzleLine.PUZZLE_HOLD
    return line.say(lead=abs(goal["lead"]))


def _refutation(state: Round, goal: Json) -> Json | None:
    best, reply = _outlook(state)
    if best >= goal["lead"]:
        return None
    lead = signed(best)
    if reply is None or state.waiting_on == [SOLVER]:
        return PuzzleLine.PUZZLE_SHORT.say(lead=lead)
    if reply["type"] != "capture":
        return PuzzleLine.PUZZLE_ANSWERED.say(card=show(reply["card"]), lead=lead)
    cards = " ".join(map(show, reply["cards"]))
    return PuzzleLine.PUZZLE_SCOOPED.say(card=show(reply["card"]), cards=cards, lead=lead)


PUZZLES: Puzzles[Round] = Puzzles(
    tables=[("normal", "easy"), ("easy", "easy")],
    difficulty=difficulty,
    thresholds=(2.3, 2.8, 3.2, 3.8, 4.7, 6),
    position=_position,
    goal=lambda state: {"lead": _outlook(state)[0]},
    task=_task,
    best=lambda state: Endgame.laid_open(state).best()[0],
    refutation=_refutation,
    has_replies=True,
    unaided=lambda question: question if question.get("what") == "check" else None,
    house_rules={"referee": "server"},
)
