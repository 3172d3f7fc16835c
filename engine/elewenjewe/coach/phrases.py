"""What Elewenjewe's coach says."""

from engine.phrases import Phrase


class CoachLine(Phrase):
    """Why a move was a mistake, or a fine one."""

    COACH_MISSED_SCOOP = "The {other} could have scooped {cards}, instead of playing the {card}."
    COACH_LEFT_CARDS = "The {card} could have scooped {cards}."
    COACH_BIGGER_SCOOP = "The {other} would have won more than the {card}, by scooping {cards}."
    COACH_SCOOP_ORDER = "Scooping {cards} with the {other} left a better table than the {card} did."
    COACH_TOO_SOON = "The {card} was worth more later, so the {other} was the card to trail."
    COACH_SAFER_TRAIL = "The {card} gave the others more to scoop than trailing the {other}."
    COACH_WRONG_TRAIL = "The {card} was worth keeping, so the {other} was the card to trail."
    COACH_JUST_TRAIL = "Trailing the {other} would have come to more than this use of the {card}."
    COACH_BUILD = "Building the {other} onto {cards} would have come to more than this {card}."
    COACH_WRONG_CLAIM = "The {card} does not take {cards}, which invited a challenge."
    COACH_FALSE_CHALLENGE = "The {card} does take {cards}, so the challenge could only cost."
    COACH_MISSED_CHALLENGE = "The {card} does not take {cards}, so a challenge would have won."
    COACH_PEEK = "The peek cost a penalty, and the {other} could be played without it."
    COACH_FINE_PATIENCE = "The {other} had a bigger scoop at once, but the {card} came to more."
    COACH_FINE_CHALLENGE = "Well spotted: the {card} does not take {cards}."
