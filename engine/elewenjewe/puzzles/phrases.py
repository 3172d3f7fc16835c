"""What Elewenjewe's puzzles say."""

from engine.phrases import Phrase


class PuzzleLine(Phrase):
    """A goal, or why a try has failed."""

    PUZZLE_LEAD = "Finish this last deal {lead} ahead in cards, against perfect replies."
    PUZZLE_LEVEL = "Win as many cards as the other hand in this last deal, against perfect replies."
    PUZZLE_HOLD = "Finish this last deal at most {lead} behind in cards, against perfect replies."
    PUZZLE_SCOOPED = "The {card} replies by scooping {cards}. Your best lead is now {lead}."
    PUZZLE_ANSWERED = "The {card} replies, and takes nothing yet. Your best lead is now {lead}."
    PUZZLE_SHORT = "That leaves your lead at {lead} at best."
