"""Keeps a lasting fault, such as a database outage, from flooding the log."""

import logging
import time
from collections.abc import Callable

_QUIET_SECONDS = 30
_MOST_REMEMBERED = 100


class LogThrottle(logging.Filter):
    """Lets a line through once in a while. Its `repeats` field counts those that were left out."""

    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._monotonic = monotonic
        # By message and type of exception: when it may next be logged, and how many were left out.
        self._seen: dict[tuple[str, object], tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        key, now = (record.getMessage(), record.exc_info and record.exc_info[0]), self._monotonic()
        quiet_until, repeats = self._seen.pop(key, (now, 0))
        if now < quiet_until:
            self._seen[key] = quiet_until, repeats + 1
            return False
        if len(self._seen) >= _MOST_REMEMBERED:
            del self._seen[next(iter(self._seen))]
        self._seen[key] = now + _QUIET_SECONDS, 0
        if repeats:
            record.repeats = repeats
        return True


def throttled_logger(name: str) -> logging.Logger:
    logger = logging.getLogger(name)
    logger.addFilter(LogThrottle())
    return logger
