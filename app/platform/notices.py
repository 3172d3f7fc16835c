"""What a room announces."""

from engine.phrases import Phrase


class Notice(Phrase):
    """Changes at the table that everyone is told of."""

    LEFT = "{name} left the table."
    REMOVED = "The host removed {name}."
    SEAT_TO_BOT = "A bot now plays for {name}."
    SEAT_HANDED_OVER = "{name} now plays in place of {former}."
    PASSED_ON = "The host passed the place and points of {former} on to {name}."
    NEW_HOST = "{name} is now the host."
    NEW_OWNER = "{name} now owns the room."
    SEATED = "{name} joins the table."
    SHARES_PHONE = "{name} shares a phone with {other}."
    GAVE_WAY = "{name} scored lowest, and gives way to the queue."
    NUDGED = "{name} nudged {other}, who has a minute to answer."
    CALLED_TABLE = "{name} is calling everyone to the table."
    CALL_PINNED = "{name} pinned a link to a call. It is in the menu."
    SEATS_SHUFFLED = "The host shuffled the seats."
    FROM_OPERATOR = "From whoever runs this site: {text}"
    TOOK_BACK = "{name} took a move back, so this match counts in no tally or standings."
    FURTHER_ROUND = "The leaders are level, so there is a further round."
    ENDED_EARLY = "The match was ended early."
