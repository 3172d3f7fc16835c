"""The live rooms."""
