"""The server's log, on standard error: text on a terminal, and otherwise a JSON object a line.

Nothing that a client sent or may not see is logged. Rooms are named by their row's id, never by
their code. The text of an exception can quote anything, so it is kept only at the debug level.
"""

import json
import logging
import re
import sys
import traceback
from datetime import UTC, datetime

# Whatever else is on a record was given as `extra`.
_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def start_logging(level: str) -> None:
    formatter = _TextLines if sys.stderr.isatty() else _JsonLines
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(quotes_exceptions=level == "debug"))
    handler.setLevel(level.upper())
    # Below warnings, libraries log paths, frames and SQL.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("app").setLevel(level.upper())
    logging.captureWarnings(capture=True)


def adopt_uvicorn_logs() -> None:
    """Gives stock uvicorn's lines our format, and drops those that name a request's path."""
    for name, propagates in (("uvicorn", True), ("uvicorn.access", False)):
        logger = logging.getLogger(name)
        logger.handlers.clear()
        logger.propagate = propagates
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: (
            record.levelno >= logging.WARNING or str(record.msg).startswith("Uvicorn running on")
        )
    )


class _Lines(logging.Formatter):
    def __init__(self, *, quotes_exceptions: bool) -> None:
        super().__init__()
        self._quotes_exceptions = quotes_exceptions

    def fields(self, record: logging.LogRecord) -> dict[str, object]:
        message = record.getMessage().strip()
        if record.name == "asyncio" and not self._quotes_exceptions:
            # It goes on to quote a task's exception or a callback's arguments.
            message = re.split(r"[\n(<]", message)[0].strip()
        fields: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": message,
            **{name: value for name, value in vars(record).items() if name not in _BUILT_IN},
        }
        if record.exc_info and (error := record.exc_info[1]):
            describe = traceback.format_exception if self._quotes_exceptions else _without_text
            fields["exception"] = "".join(describe(error)).rstrip()
        return fields


class _JsonLines(_Lines):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(self.fields(record), default=str)


class _TextLines(_Lines):
    def format(self, record: logging.LogRecord) -> str:
        fields = self.fields(record)
        del fields["time"], fields["logger"]
        start = f"{self.formatTime(record, '%X')} {fields.pop('level')} {fields.pop('message')}"
        exception = f"\n{fields.pop('exception')}" if "exception" in fields else ""
        return start + "".join(f" {name}={value}" for name, value in fields.items()) + exception


def _without_text(error: BaseException, depth: int = 5) -> list[str]:
    """A traceback with the kind of each exception in its chain, and not what it says."""
    causes = [error.__cause__ or error.__context__]
    if isinstance(error, BaseExceptionGroup):
        causes += error.exceptions
    return [
        *(line for cause in causes if cause and depth for line in _without_text(cause, depth - 1)),
        "Traceback (most recent call last):\n",
        *traceback.format_tb(error.__traceback__),
        f"{type(error).__qualname__}\n",
    ]
