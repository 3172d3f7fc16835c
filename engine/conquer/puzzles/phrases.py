"""What Conquer's puzzles say."""

from engine.phrases import Phrase


class PuzzleLine(Phrase):
    """A goal, or why a try has failed."""

    PUZZLE_GO_OUT = "This turn can win. Group your cards, and go out."
    PUZZLE_DOUBLE = "This turn can win a double game. Group your cards, and find how."
    PUZZLE_DREW = "The stock gives the {card}, and the hand can't go out with that."
    PUZZLE_THREW = "That ends the turn, and you still hold {count} of your cards."
    PUZZLE_STUCK = "After that, {cards} can't all be placed with just one left to throw."
    PUZZLE_SINGLE = "That wins a single game at best. A double takes pairs, or a wild last throw."
