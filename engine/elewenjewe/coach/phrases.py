"""What Elewenjewe's coach says."""

from enum import StrEnum, auto

from engine.phrases import Phrase


class Fault(StrEnum):
    """The kinds of mistake. The client has a title and a lesson in strategy for each."""

    SMALL_SCOOP = auto()
    GIFT = auto()
    NO_PLAN = auto()
    WRONG_KEEP = auto()
    LAST_DEAL = auto()
    REFEREEING = auto()


class CoachLine(Phrase):
    """Why one move is better than another. The same words serve for blame and for praise."""

    COACH_WINS_MORE = (
        "The {card} scoops {cards}, which wins {more} cards at once. The other move wins {fewer}."
    )
    COACH_GIVES_AWAY = (
        "After the {card}, any {rank} scoops {cards}, and the unseen cards include {count} of that "
        "rank. The better move does not offer that."
    )
    COACH_EXPOSES = (
        "Of the unseen cards, {fewer} can scoop from the table that the better move leaves, "
        "and {more} after the other move."
    )
    COACH_SETS_UP = (
        "The better move leaves {cards} for your {card} to scoop next turn. "
        "The other move leaves you less."
    )
    COACH_KEEPS_REACH = (
        "Of the unseen cards, {more} would give you a bigger scoop if trailed after the better "
        "move, and {fewer} after the other move."
    )
    COACH_COUNTED_WINS = (
        "Counting shows their hand. With best play, the better move has your {card} scoop {cards}. "
        "The rest of the deal is then {more} for you, and not {fewer}."
    )
    COACH_COUNTED_LOSES = (
        "Counting shows their hand. With best play, the weaker move lets their {card} scoop "
        "{cards}. The rest of the deal is then {fewer} for you, and not {more}."
    )
    COACH_COUNTED = (
        "Counting shows their hand. With best play, and with what is left on the table at the end, "
        "the rest of the deal is {more} for you after the better move, and {fewer} after the other."
    )
    COACH_WRONG_CLAIM = "The {card} does not take {cards}, which invited a challenge."
    COACH_FALSE_CHALLENGE = "The {card} does take {cards}, so the challenge could only cost."
    COACH_MISSED_CHALLENGE = "The {card} does not take {cards}, so a challenge would have won."
    COACH_PEEK = "The peek cost a penalty, and the {other} could be played without it."
    COACH_FINE_CHALLENGE = "Well spotted: the {card} does not take {cards}."
    COACH_HINT_UNCOUNTED = "It does not count cards, so it could not know the other hand."
    COACH_HINT_ONE_TURN = "It looks only one turn ahead, and forgets the cards that have gone."
