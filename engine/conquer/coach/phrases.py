"""What Conquer's coach says."""

from enum import StrEnum, auto

from engine.phrases import Phrase


class Fault(StrEnum):
    """The kinds of mistake. The client has a title and a lesson in strategy for each."""

    MISSED_WIN = auto()
    MISSED_DOUBLE = auto()
    BROKE_HAND = auto()
    FEW_OUTS = auto()
    WRONG_KEEP = auto()
    FED_NEXT = auto()
    TAKE_OR_DRAW = auto()
    LAID_EARLY = auto()


class CoachLine(Phrase):
    """Why one move is better than another. The same words serve for blame and for praise."""

    COACH_ALL_PLACED = "Every card has a place, with the {card} to throw: {cards}."
    COACH_ALL_PLACED_TAKING = "With the face-up {card}, every card but one has a place: {cards}."
    COACH_ALL_PLACED_SWAPPING = (
        "The {card} frees the wild {wild}, and then every card but one has a place: {cards}."
    )
    COACH_WILD_TO_SPARE = (
        "The hand can do without the wild {card}, which doubles the game if thrown last: {cards}."
    )
    COACH_ALL_PAIRED = "The hand is five pairs and a trick, which wins double: {cards}."
    COACH_WILD = "The {card} is wild: it fills any gap, and doubles the game if thrown last."
    COACH_BASE_WINS = (
        "Keep the {card}, and the base card, the {base}, completes the hand. "
        "Keep the {other}, and it does not."
    )
    COACH_MORE_OUTS = (
        "Of the unseen cards, {more} complete the hand if you keep the {card}, "
        "and {fewer} if you keep the {other}."
    )
    COACH_IN_TRICK = (
        "The {card} is part of {cards}. Your tricks hold {more} cards if you keep it, "
        "and {fewer} if you keep the {other}."
    )
    COACH_MORE_PAIRS = (
        "Five pairs and a trick win double. You hold {more} of the five if you keep the {card}, "
        "and {fewer} if you keep the {other}."
    )
    COACH_MORE_DRAWS = (
        "Of the unseen cards, {more} add to your tricks if you keep the {card}, "
        "and {fewer} if you keep the {other}."
    )
    COACH_MORE_PARTNERS = (
        "Of the unseen cards, {more} could share a trick with the {card}, "
        "and {fewer} with the {other}."
    )
    COACH_GEBI = "The {card} fits {cards} on the table, so whoever holds it can add it there."
    COACH_NEXT_TOOK = "The next player took {cards}, which can share a trick with the {card}."
    COACH_NEXT_LET_GO = (
        "The next player is less likely to want the {other}. Of the cards that they have let go, "
        "{more} are close to it, and {fewer} close to the {card}."
    )
    COACH_TAKE_MAKES = (
        "The {card} makes {cards}. Of {unseen} unseen cards, {count} add as much to your tricks."
    )
    COACH_TAKE_IDLE = (
        "The {card} adds nothing to your tricks. Of {unseen} unseen cards, {count} would."
    )
    COACH_LAID_OUTS = (
        "Of the unseen cards, {more} complete the hand after the better move, "
        "and {fewer} after you lay {cards} and throw."
    )
    COACH_LAID_INVITES = (
        "On the table, {cards} can't be regrouped, and {count} of the unseen cards fit there "
        "for another player to add."
    )
    COACH_HINT_UNWATCHED = "It does not watch what the next player takes and throws."
    COACH_HINT_FORGETS = "It forgets the cards that have gone, so it was still hoping for {cards}."
    COACH_HINT_ONE_PLAN = "It weighs only one plan, and not the hand's other ways to go out."
