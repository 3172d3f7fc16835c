"""Elewenjewe in five positions, and one more for each of the stricter presets."""

from engine.lesson import LEARNER, TEACHER, Check, Exercise, Task, plays
from engine.phrases import Phrase
from engine.types import Json


class LessonLine(Phrase):
    """The titles, tasks, nudges and praise of the exercises."""

    LEARN_MATCH_TITLE = "Scoop or trail"
    LEARN_MATCH = (
        "Every card you win is a point. A card scoops its own rank: "
        "tap your Q♠, then the Q♦ on the table, then Scoop."
    )
    LEARN_MATCH_NUDGE = "Pick the Q♠ in your hand and the Q♦ on the table, then tap Scoop."
    LEARN_TRAIL = (
        "Both queens are yours: 2 points. Now you can take nothing, "
        "so trail: pick any card and leave it on the table."
    )
    LEARN_TRAIL_NUDGE = "Pick one card in your hand, then tap Trail."
    LEARN_MATCH_PRAISE = (
        "That is a turn: play one card, to scoop or to trail. "
        "Anyone may take what you trail. Suits never matter."
    )

    LEARN_SUM_TITLE = "Add up"
    LEARN_SUM = (
        "A number card also scoops cards that add up to it. An ace is 1, "
        "and J, Q and K have no number. Find the sum for your 8."
    )
    LEARN_SUM_NUDGE = "5 + 2 + ace makes 8. Pick your 8 and those three cards, then tap Scoop."
    LEARN_SUM_PRAISE = "5 + 2 + 1 is 8. With your own card, that is 4 points."

    LEARN_GROUPS_TITLE = "Scoop big"
    LEARN_GROUPS = (
        "One card can scoop several groups at once, if each makes its number. "
        "Take five cards with your 10."
    )
    LEARN_GROUPS_NUDGE = "Your 10 can take more, all in one scoop: 6 + 4, 7 + 3 and the other 10."
    LEARN_GROUPS_PRAISE = "Three groups, and 6 points in one turn. Always look for one more group."

    LEARN_ESUN_TITLE = "Esun, a house rule"
    LEARN_BUILD = (
        "Some tables let you build a pile for your next turn. You hold a 9, "
        "so pick your 5 and the 4 on the table, and tap Build."
    )
    LEARN_BUILD_NUDGE = "5 + 4 makes 9. Pick your 5♥ and the 4♠, then tap Build."
    LEARN_PILE = (
        "The teacher's 4 could not touch your pile: it goes whole or not at all. "
        "Scoop it with your 9 before someone else does."
    )
    LEARN_PILE_NUDGE = "Pick your 9, then the pile, then tap Scoop."
    LEARN_ESUN_PRAISE = "3 points. Build with care: a pile that nobody takes costs you a penalty."

    LEARN_IPALEMO_TITLE = "Ipalemo"
    LEARN_IPALEMO = (
        "The round's last card is yours, and you are 4 points behind. "
        "But it is a joker, which scoops anything. Take it all!"
    )
    LEARN_IPALEMO_NUDGE = "Pick your joker, keep every table card picked, and tap Scoop."
    LEARN_IPALEMO_PRAISE = (
        "Ipalemo: a clean table! You win the round by 10 cards to 8. "
        "The most cards over all rounds wins the match."
    )

    LEARN_DODO_TITLE = "No rank twice"
    LEARN_DODO = (
        "Under Yoruba rules no rank may appear twice in a scoop, so your 8 "
        "can't take the other 8, or 4 + 4. Find what it can take."
    )
    LEARN_DODO_NUDGE = "5 + 3 makes 8, with no rank twice. Pick those three cards, then tap Scoop."
    LEARN_DODO_PRAISE = "8, 5 and 3 are all different. The same rank twice is called Dodo."

    LEARN_REFEREE_TITLE = "You are the referee"
    LEARN_WATCH = (
        "Here the players catch each other's wrong scoops. "
        "Trail any card, and watch what the teacher takes."
    )
    LEARN_CHALLENGE = "The teacher claims 7 + 3 with a 9. That is wrong, so tap Challenge."
    LEARN_CHALLENGE_NUDGE = "7 + 3 makes 10, not 9. Tap Challenge."
    LEARN_REFEREE_PRAISE = (
        "Itakuta! The teacher pays a penalty. In a match you have only seconds, "
        "and you pay if the scoop was right."
    )


def _position(hand: str, table: str, teacher: str, **more: object) -> Json:
    hands = [hand.split(), teacher.split()]
    return {"dealer": TEACHER, "turn": LEARNER, "hands": hands, "table": table.split(), **more}


def _move(kind: str, card: str, cards: str = "") -> Json:
    return {"type": kind, "card": card} | ({"cards": cards.split()} if cards else {})


def _has_won(count: int) -> Check:
    return lambda attempt: bool(attempt.view["captured_counts"][LEARNER] == count)


# A peek would cost points, and teach nothing yet.
_RULES = {"rounds": 1, "isiwo": True}

LESSON = (
    Exercise(
        id="match",
        title=LessonLine.LEARN_MATCH_TITLE,
        rules=_RULES,
        position=_position("3C QS 6H 2S", "KD QD JD 9D", "8C 5S 7H 4D"),
        tasks=(
            Task(
                say=LessonLine.LEARN_MATCH,
                nudge=LessonLine.LEARN_MATCH_NUDGE,
                solution=_move("capture", "QS", "QD"),
                goal=_has_won(2),
                replies=[_move("trail", "8C")],
            ),
            Task(
                say=LessonLine.LEARN_TRAIL,
                nudge=LessonLine.LEARN_TRAIL_NUDGE,
                solution=_move("trail", "6H"),
                goal=plays("trail"),
            ),
        ),
        praise=LessonLine.LEARN_MATCH_PRAISE,
    ),
    Exercise(
        id="sum",
        title=LessonLine.LEARN_SUM_TITLE,
        rules=_RULES,
        position=_position("8H KC 4S", "5C JD 2D 9D AS", "3H TS 6D"),
        tasks=(
            Task(
                say=LessonLine.LEARN_SUM,
                nudge=LessonLine.LEARN_SUM_NUDGE,
                solution=_move("capture", "8H", "5C 2D AS"),
                goal=_has_won(4),
            ),
        ),
        praise=LessonLine.LEARN_SUM_PRAISE,
    ),
    Exercise(
        id="groups",
        title=LessonLine.LEARN_GROUPS_TITLE,
        holds=lambda rules: not rules["yoruba"],
        rules=_RULES,
        position=_position("TS JH", "6C KD 7S TH 8D 4H 3D", "2C QH"),
        tasks=(
            Task(
                say=LessonLine.LEARN_GROUPS,
                nudge=LessonLine.LEARN_GROUPS_NUDGE,
                solution=_move("capture", "TS", "6C 4H 7S 3D TH"),
                goal=_has_won(6),
            ),
        ),
        praise=LessonLine.LEARN_GROUPS_PRAISE,
    ),
    Exercise(
        id="esun",
        title=LessonLine.LEARN_ESUN_TITLE,
        holds=lambda rules: rules["esun"],
        rules=_RULES | {"esun": True},
        position=_position("5H 9C", "4S QD TC", "4D KH"),
        tasks=(
            Task(
                say=LessonLine.LEARN_BUILD,
                nudge=LessonLine.LEARN_BUILD_NUDGE,
                solution=_move("build", "5H", "4S"),
                goal=plays("build"),
                replies=[_move("trail", "4D")],
            ),
            Task(
                say=LessonLine.LEARN_PILE,
                nudge=LessonLine.LEARN_PILE_NUDGE,
                solution=_move("capture", "9C", "5H 4S"),
                goal=_has_won(3),
            ),
        ),
        praise=LessonLine.LEARN_ESUN_PRAISE,
    ),
    Exercise(
        id="ipalemo",
        title=LessonLine.LEARN_IPALEMO_TITLE,
        holds=lambda rules: rules["jokers"] and rules["joker_takes"] == "all",
        rules=_RULES | {"jokers": True},
        position=_position(
            "XX",
            "KD 9D 2H JS 6S",
            "",
            dealer=LEARNER,
            captured=[["7C", "7D", "QC", "QD"], ["8S", "5D", "3H", "TD", "4C", "6H", "AC", "AH"]],
        ),
        tasks=(
            Task(
                say=LessonLine.LEARN_IPALEMO,
                nudge=LessonLine.LEARN_IPALEMO_NUDGE,
                solution=_move("capture", "XX", "KD 9D 2H JS 6S"),
                goal=_has_won(10),
            ),
        ),
        praise=LessonLine.LEARN_IPALEMO_PRAISE,
    ),
)

YORUBA = (
    Exercise(
        id="dodo",
        title=LessonLine.LEARN_DODO_TITLE,
        holds=lambda rules: rules["yoruba"],
        rules=_RULES | {"yoruba": True},
        position=_position("8H KC", "4D 8D 5C 4S 3S", "2C QH"),
        tasks=(
            Task(
                say=LessonLine.LEARN_DODO,
                nudge=LessonLine.LEARN_DODO_NUDGE,
                solution=_move("capture", "8H", "5C 3S"),
                goal=_has_won(3),
            ),
        ),
        praise=LessonLine.LEARN_DODO_PRAISE,
    ),
)

PROFESSIONAL = (
    Exercise(
        id="referee",
        title=LessonLine.LEARN_REFEREE_TITLE,
        holds=lambda rules: rules["referee"] == "players",
        rules=_RULES | {"referee": "players"},
        position=_position("KC 5S", "7D 3C QH", "9S 4H"),
        tasks=(
            Task(
                say=LessonLine.LEARN_WATCH,
                nudge=LessonLine.LEARN_TRAIL_NUDGE,
                solution=_move("trail", "KC"),
                goal=plays("trail"),
                replies=[_move("capture", "9S", "7D 3C")],
            ),
            Task(
                say=LessonLine.LEARN_CHALLENGE,
                nudge=LessonLine.LEARN_CHALLENGE_NUDGE,
                solution={"type": "challenge"},
                goal=plays("challenge"),
            ),
        ),
        praise=LessonLine.LEARN_REFEREE_PRAISE,
    ),
)
