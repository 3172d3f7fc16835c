"""The record of people, rounds and matches, and all that is added up from it."""
