"""The room socket's messages, and who is sent which."""
