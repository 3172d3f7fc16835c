"""Reminders, sent by Web Push to people who are not looking at a room."""
