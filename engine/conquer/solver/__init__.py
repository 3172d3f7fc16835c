"""The searches behind going out and arranging a hand. `Turn` checks whatever they find."""
