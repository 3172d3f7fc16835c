"""What the commands print, and how they fail."""

import io
import json
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

import typer

_JOINERS = "\u200c\u200d"


def print_in_utf8() -> None:
    """Windows would write a redirected output in a code page that has no ♠, ẹ or ሀ."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)


def say(line: str, *, err: bool = False) -> None:
    """Prints one line that may quote what a user typed."""
    typer.echo(harmless(line), err=err)


def harmless(text: str) -> str:
    r"""Spells out, as JSON would, whatever could move a cursor or reorder a line.

    >>> print(harmless("Ọlá\x1b[2J\u202e"))
    Ọlá\u001b[2J\u202e
    """
    return "".join(json.dumps(each)[1:-1] if _is_control(each) else each for each in text)


def _is_control(letter: str) -> bool:
    return letter not in _JOINERS and unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp")


@contextmanager
def faults_in_one_line() -> Iterator[None]:
    from app.platform.errors import CannotStart, RequestRefused

    try:
        yield
    except CannotStart as reason:
        say(str(reason), err=True)
        raise typer.Exit(1) from None
    except RequestRefused as refused:
        say(refused.said["message"], err=True)
        raise typer.Exit(1) from None
