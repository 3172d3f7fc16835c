"""The catalogue of phrases: English by folder of static/, overlaid by each language's files."""

import json
import logging
import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from pathlib import Path
from unicodedata import bidirectional

from babel import Locale, UnknownLocaleError, negotiate_locale
from babel.dates import format_datetime
from babel.numbers import format_decimal

from app.platform.errors import Refusal
from app.platform.i18n.language_files import (
    PLACEHOLDER,
    Phrases,
    Translation,
    files_in,
    read_translation,
)
from app.platform.notices import Notice
from engine.coach import Advice
from engine.games import GAMES
from engine.phrases import Param, Phrase
from engine.real_cards import ScoreRefusal
from engine.refusals import MoveRefusal

ENGLISH = "en"
_OWN_NAME = "page.language"
_PREFERENCE = re.compile(r"([a-z\d-]+)(?:;q=(0(?:\.\d*)?|1(?:\.0*)?))?")
_PAGES = {"lesson": "pages/lesson", "coach": "pages/history/coach", "puzzles": "pages/puzzle"}
_PAD = "pages/pad"
_log = logging.getLogger(__name__)


def server_phrases() -> Iterator[Phrase]:
    """Everything that the engine and the server can say."""
    kinds: list[type[Phrase]] = [MoveRefusal, ScoreRefusal, Advice, Refusal, Notice]
    kinds += (kind for game in GAMES.values() for kind in game.phrases)
    for kind in kinds:
        yield from kind


def _folder_of(phrase: Phrase) -> str:
    """What a game says travels with the phrases of the page that shows it."""
    if isinstance(phrase, ScoreRefusal):
        return _PAD
    _, package, *rest = type(phrase).__module__.split(".")
    return _PAGES.get(rest[0], f"games/{package}") if package in GAMES else "said"


def isolated(text: str) -> str:
    """What `bdi` does, for plain text: a right-to-left name can't reorder the words round it."""
    turns = any(bidirectional(letter) in ("R", "AL", "RLE", "RLO") for letter in text)
    return f"\u2068{text}\u2069" if turns else text


class Catalogue:
    def __init__(self, static: Path, locales: Path | None = None) -> None:
        """The files in `locales`, a host's own, are laid over those in static/locales."""
        self._folders: dict[str, Phrases] = {
            path.parent.relative_to(static).as_posix(): json.loads(path.read_bytes())
            for path in sorted(static.rglob("phrases.json"))
        }
        for phrase in server_phrases():
            self._folders.setdefault(_folder_of(phrase), {})[f"said.{phrase.code}"] = phrase.value
        self.english: Phrases = {
            code: entry for phrases in self._folders.values() for code, entry in phrases.items()
        }
        # Each language's files, the uppermost last.
        self.translations: dict[str, list[Translation]] = {}
        self._translated: dict[str, Phrases] = {ENGLISH: {}}
        for folder in filter(None, (static / "locales", locales)):
            for path in files_in(folder):
                self._lay_over(path)

    @property
    def languages(self) -> dict[str, str]:
        """What each language calls itself, by its tag. One that doesn't say is shown by its tag."""
        unsaid = self.english.get(_OWN_NAME)
        names = {tag: str(own.get(_OWN_NAME, unsaid)) for tag, own in self._translated.items()}
        return {
            tag: tag if tag != ENGLISH and name == unsaid else name for tag, name in names.items()
        }

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Each folder's phrases in each language, as browsers fetch them."""
        for language, translated in self._translated.items():
            for folder, english in self._folders.items():
                phrases = {
                    code: translated.get(code, entry)
                    for code, entry in english.items()
                    # In English, what the server says arrives ready. The pad may have no server.
                    if language != ENGLISH or not code.startswith("said.") or folder == _PAD
                }
                text = json.dumps(phrases, ensure_ascii=False)
                yield f"{folder}/phrases.{language}.json", text.encode()

    def say(self, language: str, code: str, /, **params: Param) -> str:
        """The phrase for a code. `count` picks its plural form."""
        entry = self._translated[language].get(code)
        if entry is None:
            language, entry = ENGLISH, self.english[code]
        locale, count = _locale(language), params.get("count")
        if isinstance(entry, dict):
            category = locale.plural_form(count) if isinstance(count, int) else "other"
            entry = entry.get(category, entry["other"])
        written = {
            name: format_decimal(value, locale=locale)
            if isinstance(value, int)
            else isolated(str(value))
            for name, value in params.items()
        }
        return PLACEHOLDER.sub(lambda found: written.get(found[1], found[0]), entry)

    def say_time(self, language: str, at: datetime) -> str:
        """With its weekday, and the name of its own time zone."""
        return format_datetime(at, "EEEE d MMMM, HH:mm (VVV)", locale=_locale(language))

    def choose(self, accept_language: str) -> str:
        """The language that an Accept-Language header wants most, of those in the catalogue."""
        known = {language.lower(): language for language in self._translated}
        found = negotiate_locale(_by_weight(accept_language), known, sep="-", aliases={})
        return known[found] if found else ENGLISH

    def _lay_over(self, path: Path) -> None:
        try:
            translation = read_translation(path, self.english)
        except ValueError as error:
            # A translator's slip must not take the site down.
            _log.warning("%s is left out: %s", path, error)
            return
        if unfit := ", ".join(sorted(translation.unfit)):
            _log.warning("%s: unknown codes or placeholders, or no text, in %s", path, unfit)
        self.translations.setdefault(path.stem, []).append(translation)
        self._translated.setdefault(path.stem, {}).update(translation.phrases)


def _by_weight(accept_language: str) -> list[str]:
    """The header's tags, heaviest first and otherwise in its order. A weight of 0 means never."""
    parts = "".join(accept_language.lower().split()).split(",")
    wishes = [(wish[1], float(wish[2] or 1)) for wish in map(_PREFERENCE.fullmatch, parts) if wish]
    return [tag for tag, weight in sorted(wishes, key=lambda wish: -wish[1]) if weight]


@cache
def _locale(language: str) -> Locale:
    """A language that CLDR lacks counts as English does."""
    for tag in (language, language.partition("-")[0]):
        try:
            return Locale.parse(tag, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale(ENGLISH)
