"""What Conquer's coach says."""

from engine.phrases import Phrase


class CoachLine(Phrase):
    """Why a move was a mistake, or a fine one."""

    COACH_MISSED_WIN = "This hand could have gone out, throwing the {card}."
    COACH_MISSED_WIN_TAKING = "The {card} lay face up, and this hand could have gone out with it."
    COACH_MISSED_WIN_SWAPPING = (
        "Swapping the {card} for the wild {wild} would have let this hand go out."
    )
    COACH_MISSED_DOUBLE = "This hand could have won double, by throwing the wild {card} last."
    COACH_MISSED_PAIRS = "This hand could have won double with pairs, throwing the {card}."
    COACH_MISSED_DOUBLE_WITH = "Starting with the {card}, this hand could have won double."
    COACH_WORTH_TAKING = "The {card} was worth taking: it did more for the hand than a draw."
    COACH_WORTH_OPENING = "The {card} was worth taking, by opening with {cards}."
    COACH_NOT_WORTH_TAKING = "Taking the {card} did less for the hand than a draw."
    COACH_THREW_WILD = "The {card} was wild and fits anywhere, so the {other} was the one to throw."
    COACH_BROKE_HAND = "Throwing the {card} weakened the hand, which could spare the {other}."
    COACH_FED_NEXT = "The {card} was likely to help the next player, and the {other} was safer."
    COACH_MISSED_BASE = "Throwing the {other} would have let the base card, the {base}, win next."
    COACH_LAID_BADLY = "Laying {cards} left a worse hand than just throwing the {other}."
    COACH_FINE_DOUBLE = "Going out with the {card} as the last throw won a double game."
    COACH_FINE_TAKE = "Taking the {card} did far more for the hand than a draw."
    COACH_FINE_THROW = "The {other} looked loosest, but the {card} was the one to throw."
