"""All that Conquer's lessons say."""

from engine.phrases import Phrase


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
        "like your fox, are not wild: here each is a plain 2♦."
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

    LEARN_PAIRS_TITLE = "Win with pairs"
    LEARN_PAIRS = (
        "Five pairs and a trick of three also win. A pair is one rank in one colour, "
        "like 9♥ 9♦. You lack one card: tap Draw."
    )
    LEARN_PAIRS_NUDGE = "The Q♣ would fit, but pairs never take the discard. Tap Draw."
    LEARN_PAIRS_OUT = "The Q♠ makes your fifth pair. Tap Go out."
    LEARN_PAIRS_OUT_NUDGE = "Pairs go down all at once, so lay nothing first. Tap Go out."
    LEARN_PAIRS_PRAISE = "Pairs are a double game too, so each loser pays you 2."

    LEARN_CALL_TITLE = "The call and monte"
    LEARN_CALL = (
        "A real game starts with a cut. You have cut the 6♣, so you call the new joker: "
        "one up, one down or the opposite colour."
    )
    LEARN_CALL_NUDGE = "Nobody has cards yet, so any call will do. Tap one."
    LEARN_MONTE = "Few of these cards go together. Call monte to ask for a new deal."
    LEARN_MONTE_NUDGE = "You could keep these cards, but this time tap Call monte."
    LEARN_CALL_PRAISE = (
        "The teacher agrees, so the cards are dealt again. If anyone says no to a monte, "
        "you play the cards that you have."
    )

    LEARN_BLIND_TITLE = "The blind call"
    LEARN_BLIND = (
        "At a modern table you call the new joker before you see the cut card. Make a call."
    )
    LEARN_BLIND_PRAISE = (
        "Both suits of a colour are wild. The cut card now lies face up under the stock, "
        "as the base card."
    )

    LEARN_COUNTS_TITLE = "The discard counts"
    LEARN_COUNTS = (
        "Here the discard counts toward your 41. Group the 4 5 6 of hearts, "
        "group the 8♠ and 9♠, then tap the 10♠."
    )
    LEARN_COUNTS_NUDGE = "Make two groups, 4♥ 5♥ 6♥ and 8♠ 9♠. Then tap the face-up 10♠."
    LEARN_COUNTS_PRAISE = "15 + 27 is 42, so you have opened. Only now may you add cards to tricks."

    LEARN_GEBI_TITLE = "Gebi"
    LEARN_GEBI = (
        "A gebi is a card that fits a trick on the table, like your 7♣. "
        "You can't throw a gebi or a wild card. Throw another card."
    )
    LEARN_GEBI_NUDGE = "For now, just pick a card with no mark, such as the A♣, and tap Throw."
    LEARN_GEBI_PRAISE = (
        "You may throw a gebi or a wild card only when you have nothing else to throw."
    )

    LEARN_SWAP_TITLE = "Swap for a wild card"
    LEARN_SWAP = (
        "The teacher's wild 2♥ stands for the 5♦, and you hold one. "
        "You have opened, so pick your 5♦ and tap Swap."
    )
    LEARN_SWAP_NUDGE = "Pick the 5♦, then tap Swap or the teacher's run of diamonds."
    LEARN_SWAP_PRAISE = (
        "The wild card is yours, to use now or later. At this table only one card "
        "of a trick may stand for another."
    )

    LEARN_BASE_TITLE = "The base card"
    LEARN_BASE = (
        "You may take the base card, under the stock, but only to go out. "
        "It is the K♠, and you hold two kings. Tap Go out."
    )
    LEARN_BASE_NUDGE = "Don't draw. Tap Go out, or the K♠ under the stock."
    LEARN_BASE_PRAISE = "You win! Everyone can see the base card, so aim for it from the start."
