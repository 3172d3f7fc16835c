"""`kaadi words`: the English to translate, or a language beside it."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.terminal import faults_in_one_line, say

if TYPE_CHECKING:
    from app.platform.i18n.catalogue import Catalogue


def words(
    language: Annotated[
        str | None, typer.Argument(help="A tag, such as yo, to list beside the English.")
    ] = None,
    todo: Annotated[bool, typer.Option("--todo", help="List only what needs work.")] = False,
    record: Annotated[
        bool, typer.Option("--record", help="Note that the file translates today's English.")
    ] = False,
) -> None:
    """Print every phrase in English, to translate, or list a language beside the English."""
    from app.platform.assets import english_catalogue

    if language is not None:
        with faults_in_one_line():
            if record:
                _record(language)
            else:
                _compare(language, todo)
    elif todo or record:
        raise typer.BadParameter("Name a language, as in: kaadi words yo --todo")
    else:
        typer.echo(english_catalogue())


def _compare(language: str, only_todo: bool) -> None:
    from app.platform.i18n.language_files import forms
    from app.platform.i18n.proofreading import proofread

    lines = proofread(_catalogue(language), language)
    for line in lines:
        if only_todo and not line.fault:
            continue
        say(f"{line.code}  [{line.fault}]" if line.fault else line.code)
        for tag, entry in (("en", line.english), (language, line.translated)):
            for category, text in forms(entry).items() if entry else ():
                say(f"  {tag}: {text}" if text is entry else f"  {tag}, {category}: {text}")
    faults = Counter(line.fault for line in lines if line.fault)
    counts = ", ".join(f"{fault}: {count}" for fault, count in faults.items())
    say(
        f"{faults.total()} of {len(lines)} phrases need work" + (f" ({counts})." if faults else ".")
    )


def _record(language: str) -> None:
    from app.platform.errors import CannotStart
    from app.platform.i18n.language_files import write_record

    catalogue = _catalogue(language)
    try:
        say(f"Wrote {write_record(catalogue.translations[language][-1], catalogue.english)}")
    except OSError as error:
        raise CannotStart(f"{error.filename} can't be written: {error.strerror}.") from None


def _catalogue(language: str) -> "Catalogue":
    from app.platform.errors import CannotStart
    from app.platform.i18n.catalogue import Catalogue
    from app.platform.paths import STATIC
    from app.platform.settings import Settings

    catalogue = Catalogue(STATIC, Settings.from_environment().locales)
    if language not in catalogue.translations:
        known = ", ".join(catalogue.translations) or "none"
        raise CannotStart(f"There is no usable {language}.json. The languages with files: {known}.")
    return catalogue
