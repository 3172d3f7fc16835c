"""Conquer's refusals, and the reasons that come with its hints."""

from engine.phrases import Phrase
from engine.refusals import BaseRefusal


class Refusal(BaseRefusal):
    """Why a move is refused."""

    OPPOSITE_NEEDS_SUIT = "Choose which card is wild: the {first} or the {second}."

    TRICK_SIZE = "A trick is laid with three or four cards, not {count}."
    LONG_TRICK_SIZE = "A trick is laid with 3 to 13 cards, not {count}."
    ONE_WILD_ONLY = "At this table only one card of a trick may stand for another."
    NOT_A_TRICK = "{cards} is no trick: a set is one rank, and a run is one suit in order."
    TWINS_IN_SET = "A set can't hold the {card} twice."
    ACE_IN_THE_MIDDLE = "An ace starts a run or ends it. K A 2 is no run."
    JOKER_NOT_WILD = "A printed joker is not wild. In this game it is a plain {faces}."
    CANNOT_STAND_FOR = "The {card} can't stand for the {face}."
    BELOW_OPENING = "These tricks make {total}; you need {needed}."
    KEEP_A_THROW = "Keep a card to throw."
    KEEP_ANOTHER_THROW = "Keep another card to throw: you have just taken the {card}."

    FIRST_CARD_FROM_STOCK = "The dealer's first throw can't be taken. Draw from the stock."
    NO_DISCARD = "There is no discard to take."
    OPEN_TO_TAKE = "To take the discard, lay tricks worth {needed} from your hand."
    DISCARD_NOT_COUNTED = "Lay these tricks from your hand: the {card} is not yours yet."
    THROWN_BACK = "You have just taken the {card}, so throw another card."
    WILD_PROTECTED = "The {card} is wild, so throw another card."
    GEBI_PROTECTED = "The {card} is a gebi: it fits a trick on the table. Throw another card."
    NO_BASE_CARD = "There is no base card to take."
    BASE_AFTER_FIRST_DRAW = "The first card must come from the stock, so the base card must wait."

    NO_SUCH_TRICK = "That trick is not on the table."
    DOES_NOT_FIT = "The {card} doesn't fit that trick."
    FITS_NO_TRICK = "The {card} fits no trick on the table."
    TRICK_COMPLETE = "That trick is complete."
    OWN_RUN_ENDS = "You can't make your own run longer than four cards."
    OPEN_TO_ADD = "At this table you open with {needed} before you add to a trick."
    ADD_LAST_CARD_ONLY = "At this table you add one card to another's trick, as you go out."
    ADD_GOING_OUT_ONLY = "At this table you add cards to tricks only as you go out."

    NO_SWAPPING = "At this table a wild card stays in its trick."
    OPEN_TO_SWAP = "Open with {needed} before you swap for a wild card."
    NOTHING_TO_SWAP = "No wild card in that trick stands for the {card}."
    WILD_NOT_FREED = "The {card} can't take the place of the {wild} in that trick."

    CANNOT_GO_OUT = "Your cards don't go out yet."
    CANNOT_GO_OUT_THROWING = "Your cards don't go out if you throw the {card}."
    CARDS_LEFT_OVER = "To go out, lay every card but the one that you throw. Left over: {cards}."
    NOT_A_PAIR = "{cards} is no pair: a pair is two cards of one rank and one colour."
    PAIRS_SHAPE = "Pairs are five pairs and one trick of three."
    PAIRS_FROM_HAND = "Pairs need all fourteen cards in hand, and never the discard."


class HintReason(Phrase):
    """The reason that comes with a suggested move."""

    CUT_ANYWHERE = "Cut wherever you like: nobody knows the order of the pack."
    CALL_ANY = "Nobody has cards yet, so one call is as good as another."
    HAND_WORTH_KEEPING = "This hand is good enough to play."
    HAND_WORTH_CHANGING = "Few of these cards go together, so a new deal should do better."
    DRAW_INSTEAD = "The discard is no use to you now, so draw from the stock."
    DRAW_UNOPENED = "You can't lay {needed} yet, so draw from the stock."
    DRAW_FIRST_CARD = "There is no discard that you may take, so draw from the stock."
    DRAW_FOR_PAIRS = "You are collecting pairs, which never take the discard."
    TAKE_USEFUL = "The {card} brings you closer to going out."
    OPEN_AND_TAKE = "These tricks make {total}, so you can open and take the {card}."
    LAY_TRICKS = "These tricks make {total}, and your other cards don't need them."
    ADD_CARD = "The {card} fits a trick on the table, which is one card fewer to place."
    THROW_LOOSE = "The {card} does the least for your tricks."
    THROW_FOR_PAIRS = "You are close to pairs, and the {card} does the least for them."
    SWAP_FOR_WILD = "The {card} takes the place of the wild {wild}, which is then yours."
    TAKE_TO_SWAP = "Take the {card}: you can swap it for a wild card on the table."
    OPEN_FOR_SWAP = "These tricks make {total}. Once you are open, you can swap for a wild card."
    THROW_FOR_BASE = "Throw the {card}, and you can go out with the base card on your next turn."
    GO_OUT_BASE = "The base card, the {card}, is the one that you need to go out."
    GO_OUT_NOW = "Your cards go out now."
    GO_OUT_DOUBLE = "Your cards go out now, for a double game."
