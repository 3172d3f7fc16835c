"""The live rooms. docs/rooms.md has a map of these modules."""
