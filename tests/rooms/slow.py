"""Slow games in memory, where days pass in no time."""

from tests.harness.memory import MemoryParty

HOUR = 3600
DAY = 24 * HOUR


def live_through(server, seconds, hubs=None):
    """Time passes as on a running node, which checks for a due alarm every second."""
    clock, hubs = server.clock, hubs or [server.hub]
    end = clock.monotonic() + seconds
    while (left := end - clock.monotonic()) > 0:
        for hub in hubs:
            server.run(hub.wake_due_rooms())
        quiet = min((hub.alarms.look_at - clock.now()).total_seconds() for hub in hubs)
        rooms = sum(hub.live_rooms() for hub in hubs)

        def one_has_closed(rooms=rooms):
            return sum(hub.live_rooms() for hub in hubs) < rooms

        server.wait(min(left, max(1, quiet)), until=one_has_closed)


def sleeping_party(server, game="elewenjewe", turn_seconds=DAY, **settings):
    """Everyone has gone, the cards are dealt, and the game waits for a person."""
    party = MemoryParty(server, game, turn_seconds=turn_seconds, **settings)
    party.close()
    live_through(server, 60)
    assert not server.hub.live_rooms()
    return party


def glance(player, code):
    """A socket that has been sent the room as it stands, and has closed."""
    socket = player.join(code)
    socket.catch_up()
    socket.close()
    return socket


def moves_made(server):
    """Each as (seat, whether a stand-in made it)."""
    return server.query("SELECT seat, stand_in FROM journal ORDER BY seq")


def waited_for(server):
    """The one seat that the match waits for, as the journal has it."""
    [(seats,)] = server.query("SELECT waiting FROM journal ORDER BY seq DESC LIMIT 1")
    assert seats.bit_count() == 1
    return seats.bit_length() - 1
