"""The bounds on reminders, with comments for the manual. Pairs are (burst, then per second)."""

ENDPOINT_LENGTH = 2048  # Characters in a push endpoint
MEMBERS_REMINDED = 100  # Members whom one reminder reaches
WAITING_REMINDERS = 5000  # Reminders waiting on a node
CALLS = (3, 1 / 60)  # A player's calls to the table
UNANSWERED_REMINDERS = (3, 1 / (8 * 3600))  # A room's reminders of one kind, until you look at it
SAME_REMINDER_SECONDS = 600  # Seconds before the same news of the same person is told again
