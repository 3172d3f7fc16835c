"""Elewenjewe's refusals, its notes for the lobby, and the reasons that come with its hints."""

from engine.phrases import Phrase
from engine.refusals import BaseRefusal


class Refusal(BaseRefusal):
    """Why a move is refused, or why a challenged capture was wrong."""

    NOT_ON_TABLE = "The {card} is not on the table."
    NAMED_TWICE = "You chose the {card} twice."
    NOTHING_CHOSEN = "Choose at least one card from the table."
    TABLE_JOKER_ALONE = "A joker on the table is never taken alone. It goes with the next scoop."
    PART_OF_PILE = "The pile {cards} is taken whole or not at all."
    PILE_NOT_ALONE = "A pile is taken alone, with no other pile or loose card."
    JOKER_TAKES_ONE = "In this game a joker takes one card or one pile."
    FACE_TAKES_OWN_RANK = "The {card} takes only its own rank, not the {other}."
    FACE_HAS_NO_VALUE = "The {other} has no value, so the {card} can't take it."
    CARD_TOO_HIGH = "The {other} is worth more than the {card}."
    CARD_TOO_LOW = "The {other} alone does not make {value}."
    WRONG_SUM = "{sum} is {total}, not {value}."
    NO_EQUAL_GROUPS = "{sum} can't be split into groups that each make {value}."
    DODO = "Dodo! The {card} and the {other} have the same rank, which Yoruba rules forbid."
    DODO_MATCH_ALONE = "Dodo! The {card} may take one card of its own rank, and nothing with it."
    ESUN_IS_OFF = "This game is played without Esun, so piles can't be built."
    JOKER_IN_PILE = "A joker is never part of a pile."
    PILE_IS_CLOSED = "A pile is never added to."
    NO_CARD_FOR_PILE = "You must keep a card, other than a joker, that could take {cards}."
    PEEK_NOT_NEEDED = "With Isiwo you can always see your own pile."
    ALREADY_PEEKED = "You have already peeked this turn."


class LobbyNote(Phrase):
    """What the lobby points out."""

    UNEVEN_SWEEPS = (
        "The dealer plays last and sweeps the table, and {players} players can't share the deal "
        "evenly when the number of rounds is {rounds}."
    )


class HintReason(Phrase):
    """The reason that comes with a suggested move."""

    WHY_CUT_ANYWHERE = "The pack is shuffled, so any cut is as good as another."
    WHY_CLAIM_IS_RIGHT = "This scoop is right, so a challenge would only cost you."
    WHY_CLAIM_IS_WRONG = "This scoop is wrong, so challenge it."
    WHY_BIGGEST_SCOOP = "The {card} scoops {count}, the most that you can get now."
    WHY_BETTER_SCOOP = "The {card} scoops {count}: not the most, but it leaves more to come."
    WHY_TAKE_OWN_PILE = "Take your pile with the {card} before it is stolen or falls apart."
    WHY_STEAL_PILE = "The {card} scoops {count} by taking another player's pile."
    WHY_BUILD_PILE = "Build a pile: only a card that fits it can take it, and you hold the {card}."
    WHY_SAVE_JOKER = "Trail the {card} and keep your joker for a fuller table."
    WHY_SET_UP_SCOOP = "Trail the {card}: your {other} can take it next turn, if it is still there."
    WHY_WAIT_TO_SCOOP = "Trail the {card}: a scoop now would gain less than waiting."
    WHY_SAFEST_TRAIL = "You can't scoop, and the {card} is the card that you can best spare."
    WHY_LAST_CARD_SWEEPS = "The {card} is the round's last card, so it sweeps the table."
    WHY_ONLY_CARD = "The {card} is your last card, and it takes nothing."
