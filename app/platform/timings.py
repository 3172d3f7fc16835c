"""How long the server waits for things, in seconds. Tests pass shorter times to `create_app`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Timings:
    # Multiplies every clock that players see.
    clock_scale: float = 1
    # Before a bot's first move of a turn, and before each further one.
    bot_pause: float = 1.2
    bot_step: float = 0.8
    # How long a search may take, with its wait for a worker, before `normal` moves instead.
    search: float = 3
    # The cut waits this long for people who are reading a round's result.
    reading: float = 30
    # Added to a clock for someone who must first be handed the phone.
    passing: float = 15
    host_absence: float = 60
    # Offline for this long: a seat in a match can be handed over, Ready and a seat between
    # matches lapse, and a person is taken to have gone home.
    seat_absence: float = 120
    lapse: float = 120
    gone_home: float = 3600
    # What each of those three is in a slow game. It outlasts the week between two evenings.
    slow_absence: float = 10 * 24 * 3600
    # With no turn clock: until a player can be nudged, and then until they are away.
    nudge: float = 60
    # A tournament's table starts after this long without whoever has not come.
    table_wait: float = 180
    empty_room: float = 300
    # How far ahead a slow game keeps its alarm while bots move. With nobody in it and a later
    # alarm, it leaves memory after this long.
    alarm_ahead: float = 8
    # How long after its alarm a room is taken not to be in any node's memory.
    alarm_grace: float = 2
    idle_match: float = 30 * 24 * 3600
    send_deadline: float = 10
    # For an HTTP request to arrive whole, and for a client to read an answer that has backed up.
    request_deadline: float = 30
    answer_deadline: float = 120
    database_deadline: float = 5
    # The first and the longest pause before a dropped room is loaded again.
    first_retry: float = 0.25
    last_retry: float = 3
    poll_interval: float = 1
    sweep_interval: float = 3600
