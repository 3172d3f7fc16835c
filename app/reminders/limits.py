"""The bounds on reminders. docs/reminders.md explains them. Pairs are (burst, then per second)."""

ENDPOINT_LENGTH = 2048
MEMBERS_REMINDED = 100
WAITING_REMINDERS = 5000
CALLS = (3, 1 / 60)
# Of one kind, from one room to one player, since they last looked at it.
UNANSWERED_REMINDERS = (3, 1 / (8 * 3600))
# The same news of the same person is not told again for this long.
SAME_REMINDER_SECONDS = 600
