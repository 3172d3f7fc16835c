"""Prometheus metrics. Their names are public."""

import asyncio
import time

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

ROOMS = Gauge("kaadi_rooms", "Rooms in memory.")
SOCKETS = Gauge("kaadi_sockets", "Open room sockets.")
MOVES = Counter("kaadi_moves", "Moves stored, those of bots included.")
FAILED_WRITES = Counter("kaadi_failed_writes", "Changes to rooms that could not be stored.")
BOT_FALLBACKS = Counter("kaadi_bot_fallbacks", "Searches that gave way to the normal bot.")
REMINDERS = Counter("kaadi_reminders", "Reminders that a push service accepted.")
FAILED_REMINDERS = Counter("kaadi_failed_reminders", "Reminders dropped, and tries that failed.")
LAST_BACKUP = Gauge(
    "kaadi_last_backup_timestamp_seconds", "When the last good daily backup was made, or 0."
)
MOVE_SECONDS = Histogram(
    "kaadi_move_seconds", "From a move's arrival to its ack.", buckets=_SECONDS
)
COMMIT_SECONDS = Histogram("kaadi_commit_seconds", "One commit for many rooms.", buckets=_SECONDS)
LOOP_LAG_SECONDS = Histogram(
    "kaadi_event_loop_lag_seconds", "How late a timer fires.", buckets=_SECONDS
)


async def watch_loop_lag(interval: float = 0.25) -> None:
    while True:
        due = time.monotonic() + interval
        await asyncio.sleep(interval)
        LOOP_LAG_SECONDS.observe(max(0, time.monotonic() - due))
