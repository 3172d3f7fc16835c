"""What happens as time passes: the turn clock, moves made for a seat, and absences."""
