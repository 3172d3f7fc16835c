"""Games nights: a room's tournaments, and the date of its next night."""
