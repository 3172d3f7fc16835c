"""The catalogue of phrases: English by folder of static/, overlaid by one file per language."""

import json
import logging
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

from app.common.errors import Refusal
from app.rooms.state.notices import Notice
from engine.games import GAMES
from engine.phrases import Param, Phrase
from engine.refusals import MoveRefusal

# A sentence, or its forms by plural category.
Entry: TypeAlias = str | dict[str, str]
Phrases: TypeAlias = dict[str, Entry]

ENGLISH = "en"
_OWN_NAME = "page.language"
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?")
_log = logging.getLogger(__name__)


def server_phrases() -> Iterator[Phrase]:
    """Everything that the engine and the server can say."""
    kinds: list[type[Phrase]] = [MoveRefusal, Refusal, Notice]
    kinds += (kind for game in GAMES.values() for kind in game.phrases)
    for kind in kinds:
        yield from kind


class Catalogue:
    def __init__(self, static: Path) -> None:
        self._folders: dict[str, Phrases] = {
            path.parent.relative_to(static).as_posix(): _read(path)
            for path in sorted(static.rglob("phrases.json"))
        }
        self._folders["said"] = {f"said.{phrase.code}": phrase.value for phrase in server_phrases()}
        self.english: Phrases = {
            code: entry for phrases in self._folders.values() for code, entry in phrases.items()
        }
        self._languages = {ENGLISH: self.english}
        for path in sorted(static.glob("locales/*.json")):
            try:
                self._languages[path.stem] = self.english | self._translation(path)
            except ValueError as error:
                # A translator's slip must not take the site down.
                _log.warning("%s is left out: %s", path, error)

    @property
    def languages(self) -> dict[str, str]:
        """What each language calls itself, by its tag. One that doesn't say is shown by its tag."""
        names = {tag: str(phrases.get(_OWN_NAME, tag)) for tag, phrases in self._languages.items()}
        unsaid = names[ENGLISH]
        return {
            tag: tag if tag != ENGLISH and name == unsaid else name for tag, name in names.items()
        }

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Each folder's phrases in each language, as browsers fetch them."""
        for language, phrases in self._languages.items():
            for folder, codes in self._folders.items():
                text = json.dumps({code: phrases[code] for code in codes}, ensure_ascii=False)
                yield f"{folder}/phrases.{language}.json", text.encode()

    def say(self, language: str, code: str, /, **params: Param) -> str:
        """The phrase for a code. Templates know only the plural forms `one` and `other`."""
        entry = self._languages[language][code]
        if isinstance(entry, dict):
            entry = entry.get("one" if params.get("count") == 1 else "other", entry["other"])
        return _PLACEHOLDER.sub(lambda found: str(params.get(found[1], found[0])), entry)

    def choose(self, accept_language: str) -> str:
        """The first language of an Accept-Language header that the catalogue has."""
        known = {language.lower(): language for language in self._languages}
        for preference in accept_language.lower().split(","):
            tag = preference.partition(";")[0].strip()
            if found := known.get(tag) or known.get(tag.partition("-")[0]):
                return found
        return ENGLISH

    def _translation(self, path: Path) -> Phrases:
        if not _LANGUAGE_TAG.fullmatch(path.stem):
            raise ValueError("Name it by a language tag, such as yo.json or am-ET.json.")
        # A file made for another release still works: what no longer fits stays in English.
        phrases = _read(path)
        fitting = {code: entry for code, entry in phrases.items() if self._fits(code, entry)}
        if unfit := sorted(phrases.keys() - fitting.keys()):
            _log.warning("%s: unknown codes or placeholders in %s", path.name, ", ".join(unfit))
        return fitting

    def _fits(self, code: str, entry: object) -> bool:
        whole = isinstance(entry, str) or (
            isinstance(entry, Mapping)
            and "other" in entry
            and all(isinstance(form, str) for form in entry.values())
        )
        return (
            whole
            and code in self.english
            and _placeholders(entry) <= _placeholders(self.english[code])
        )


def _placeholders(entry: object) -> set[str]:
    return set(_PLACEHOLDER.findall(str(entry)))


def _read(path: Path) -> Phrases:
    phrases = json.loads(path.read_bytes())
    if not isinstance(phrases, dict):
        raise ValueError("It must hold a JSON object.")
    return phrases
