"""The coach's reviews of finished rounds, and trying a round again."""
