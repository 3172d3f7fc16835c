"""The live rooms: lobby, seats, clocks, bot turns and fan-out."""
