"""Conquer in five positions."""

from engine.lesson import LEARNER, TEACHER, Attempt, Exercise, Task, plays
from engine.phrases import Phrase
from engine.types import Json


class LessonLine(Phrase):
    """The titles, tasks, nudges and praise of the exercises."""

    LEARN_TURN_TITLE = "Draw and throw"
    LEARN_DRAW = (
        "Be the first to get all your cards into tricks, like three jacks or "
        "4♠ 5♠ 6♠. A turn starts with a new card: tap Draw."
    )
    LEARN_DRAW_NUDGE = "Tap Draw, on the face-down stock, and leave the discard for now."
    LEARN_THROW = (
        "A turn ends with a throw. Tap Arrange to see your tricks. "
        "Then pick a card that is in none of them, and tap Throw."
    )
    LEARN_THROW_NUDGE = "Keep your jacks and your 4 5 6 of spades for now, and throw another card."
    LEARN_TURN_PRAISE = (
        "Draw one, throw one. A trick has 3 or 4 cards: a set of one rank, or a run in one suit."
    )

    LEARN_OPEN_TITLE = "Open with 41"
    LEARN_OPEN = (
        "Your first tricks must total 41 or more. J, Q and K count 10. "
        "Pick the jacks and tap Group. Group the 4 5 6 too, then Lay."
    )
    LEARN_OPEN_NUDGE = "The jacks make 30 and the 4 5 6 make 15. Group each, then tap Lay."
    LEARN_OPEN_PRAISE = (
        "30 + 15 is 45, so you have opened. From now on you may lay "
        "any trick, and take the top discard in place of drawing."
    )

    LEARN_WILD_TITLE = "The new joker"
    LEARN_TAKE = "You are open, and the discard, a 9♥, goes well with your 8♥. Take it."
    LEARN_TAKE_NUDGE = "Take the face-up 9♥, and leave the stock alone."
    LEARN_WILD = (
        "Each game has a wild card, the new joker: here the 2♦. "
        "Group it with your 8♥ and 9♥ to make a run, then Lay."
    )
    LEARN_WILD_NUDGE = "Group just the 8♥, the 9♥ and the wild 2♦, then tap Lay."
    LEARN_WILD_PRAISE = (
        "The new joker stands for any card. The pack's printed jokers, "
        "like your tortoise, are not wild: here each is a plain 2♦."
    )

    LEARN_ADD_TITLE = "Add to a trick"
    LEARN_ADD = (
        "You can also shed cards onto tricks on the table, even the teacher's. "
        "One of yours fits: pick it, then tap the trick."
    )
    LEARN_ADD_NUDGE = "Your 7♣ goes below the teacher's 8 9 10 of clubs."
    LEARN_ADD_PRAISE = "One card fewer. Runs take cards above and below, and sets a fourth suit."

    LEARN_OUT_TITLE = "Go out"
    LEARN_OUT = (
        "You have drawn a third king. Lay your kings and throw your last card, "
        "or tap Go out to do it all at once."
    )
    LEARN_OUT_NUDGE = "Lay just the three kings and throw the wild 2♦ last, or tap Go out."
    LEARN_OUT_PRAISE = (
        "You win! Each loser pays you 1 point, or 2 in a double game "
        "like this one, where your last throw was wild."
    )


_JACKS, _SPADES = ["JC", "JD", "JH"], ["4S", "5S", "6S"]
_OWN_TRICKS = [{"owner": LEARNER, "cards": _JACKS}, {"owner": LEARNER, "cards": _SPADES}]
_TEACHER_HAND = ["AS", "3H", "3D", "6D", "7S", "9S", "QH"]
_CLUBS, _FIVES = ["8C", "9C", "TC"], ["5C", "5D", "5H"]
# Only the top card is ever drawn. The rest make it look like a stock.
_STOCK = ["QS", "AD", "4C", "6H", "TD", "2S", "7D", "8S", "3C", "9D", "4H", "AH"]


def _position(phase: str, hand: str, discard: str, tricks: list[Json]) -> Json:
    is_open = any(trick["owner"] == TEACHER for trick in tricks)
    return {
        "dealer": TEACHER,
        "turn": LEARNER,
        "phase": phase,
        "wild": ["2D"],
        "hands": [hand.split(), _TEACHER_HAND + ([] if is_open else _CLUBS + _FIVES)],
        "tricks": tricks,
        "discards": [discard],
        "stock": _STOCK,
    }


def _late_tricks(clubs: list[str]) -> list[Json]:
    return [
        *_OWN_TRICKS,
        {"owner": LEARNER, "cards": ["8H", "9H", "2D=TH"]},
        {"owner": TEACHER, "cards": clubs},
        {"owner": TEACHER, "cards": _FIVES},
    ]


def _throws_a_loose_card(attempt: Attempt) -> bool:
    return plays("discard")(attempt) and attempt.move["card"] not in _JACKS + _SPADES


def _lays_the_hearts(attempt: Attempt) -> bool:
    return plays("meld")(attempt) and not {"8H", "9H"} & set(attempt.view["hand"])


def _wins_double(attempt: Attempt) -> bool:
    return attempt.view["winners"] == [LEARNER] and bool(attempt.view["last_round"]["double"])


def _can_still_win_double(attempt: Attempt) -> bool:
    return attempt.view["phase"] == "discard" and bool(attempt.ask({"what": "go_out"})["double"])


_RULES = {"rounds": 1}

LESSON = (
    Exercise(
        id="turn",
        title=LessonLine.LEARN_TURN_TITLE,
        rules=_RULES,
        position=_position("draw", "JC JD JH 4S 5S 6S 8H 7C KH KS 3D 9D AC", "TS", []),
        tasks=(
            Task(
                say=LessonLine.LEARN_DRAW,
                nudge=LessonLine.LEARN_DRAW_NUDGE,
                solution={"type": "draw"},
                goal=plays("draw"),
            ),
            Task(
                say=LessonLine.LEARN_THROW,
                nudge=LessonLine.LEARN_THROW_NUDGE,
                solution={"type": "discard", "card": "AC"},
                goal=_throws_a_loose_card,
            ),
        ),
        praise=LessonLine.LEARN_TURN_PRAISE,
    ),
    Exercise(
        id="open",
        title=LessonLine.LEARN_OPEN_TITLE,
        rules=_RULES,
        position=_position("discard", "JC JD JH 4S 5S 6S 8H 7C KH KS 3D 9D QS XX", "6C", []),
        tasks=(
            Task(
                say=LessonLine.LEARN_OPEN,
                nudge=LessonLine.LEARN_OPEN_NUDGE,
                solution={"type": "meld", "tricks": [_JACKS, _SPADES]},
                goal=plays("meld"),
            ),
        ),
        praise=LessonLine.LEARN_OPEN_PRAISE,
    ),
    Exercise(
        id="wild",
        title=LessonLine.LEARN_WILD_TITLE,
        rules=_RULES,
        position=_position("draw", "8H 7C KH KS QS XX 2D", "9H", _OWN_TRICKS),
        tasks=(
            Task(
                say=LessonLine.LEARN_TAKE,
                nudge=LessonLine.LEARN_TAKE_NUDGE,
                solution={"type": "take"},
                goal=lambda attempt: attempt.move == {"type": "take"},
            ),
            Task(
                say=LessonLine.LEARN_WILD,
                nudge=LessonLine.LEARN_WILD_NUDGE,
                solution={"type": "meld", "tricks": [["8H", "9H", "2D=TH"]]},
                goal=_lays_the_hearts,
            ),
        ),
        praise=LessonLine.LEARN_WILD_PRAISE,
    ),
    Exercise(
        id="add",
        title=LessonLine.LEARN_ADD_TITLE,
        rules=_RULES,
        position=_position("discard", "7C KH KS QS XX", "4D", _late_tricks(_CLUBS)),
        tasks=(
            Task(
                say=LessonLine.LEARN_ADD,
                nudge=LessonLine.LEARN_ADD_NUDGE,
                solution={"type": "lay_off", "card": "7C", "trick": 3, "end": "low"},
                goal=plays("lay_off"),
            ),
        ),
        praise=LessonLine.LEARN_ADD_PRAISE,
    ),
    Exercise(
        id="out",
        title=LessonLine.LEARN_OUT_TITLE,
        rules=_RULES,
        position=_position("discard", "KH KS 2D KC", "6C", _late_tricks(["7C", *_CLUBS])),
        tasks=(
            Task(
                say=LessonLine.LEARN_OUT,
                nudge=LessonLine.LEARN_OUT_NUDGE,
                solution={"type": "go_out"},
                goal=_wins_double,
                on_the_way=_can_still_win_double,
            ),
        ),
        praise=LessonLine.LEARN_OUT_PRAISE,
    ),
)
