"""Reads a language's file as a translator saved it, and the record of the English behind it."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

# A sentence, or its forms by plural category.
Entry: TypeAlias = str | dict[str, str]
Phrases: TypeAlias = dict[str, Entry]

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?")
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")


class Translation(NamedTuple):
    path: Path
    phrases: Phrases
    # The codes of entries that can't be used, as in a file made for another release.
    unfit: list[str]


def files_in(folder: Path) -> list[Path]:
    """Those that are meant as language files, even if an editor has added `.txt`."""
    named = (path for path in folder.glob("[!.]*") if ".json" in path.name.lower())
    return sorted(path for path in named if path.suffix.lower() in (".json", ".txt"))


def read_translation(path: Path, english: Phrases) -> Translation:
    """Raises ValueError, saying what to mend, if none of the file can be used."""
    if path.suffix != ".json" or not _LANGUAGE_TAG.fullmatch(path.stem):
        raise ValueError("Name it by a language tag, such as yo.json or am-ET.json.")
    translation = Translation(path, {}, [])
    for code, value in _read_object(path).items():
        if _is_untranslated(value, english.get(code)):
            continue
        entry = _as_entry(value)
        if entry and code in english and placeholders(entry) <= placeholders(english[code]):
            translation.phrases[code] = entry
        else:
            translation.unfit.append(code)
    return translation


def forms(entry: Entry) -> dict[str, str]:
    return {"other": entry} if isinstance(entry, str) else entry


def placeholders(entry: Entry) -> set[str]:
    return {name for form in forms(entry).values() for name in PLACEHOLDER.findall(form)}


def fingerprint(english: Entry) -> str:
    return hashlib.sha256(json.dumps(english, sort_keys=True).encode()).hexdigest()[:8]


def read_record(translation: Translation) -> Mapping[str, object]:
    """The fingerprint of the English that each phrase was made from, as far as it is known."""
    path = record_path(translation)
    return _read_object(path) if path.exists() else {}


def write_record(translation: Translation, english: Phrases) -> Path:
    record = {code: fingerprint(english[code]) for code in sorted(translation.phrases)}
    path = record_path(translation)
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    return path


def record_path(translation: Translation) -> Path:
    return translation.path.parent / "made-from" / translation.path.name


def _read_object(path: Path) -> dict[str, object]:
    try:
        # Given bytes, `loads` knows UTF-8, UTF-16 and UTF-32, with or without a byte order mark.
        found = json.loads(path.read_bytes())
    except OSError as error:
        raise ValueError(f"It can't be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError("Its encoding is not Unicode. Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"It is not valid JSON at {place}: {error.msg}.") from None
    if not isinstance(found, dict):
        raise ValueError("It must hold a JSON object.")
    return found


def _is_untranslated(value: object, english: Entry | None) -> bool:
    """Translation tools export such a line with an empty value."""
    if isinstance(value, dict):
        value = value.get("other", value) if value else ""
        return isinstance(value, str) and not value.strip()
    # A space can stand for a comma, but not for words.
    is_punctuation = isinstance(english, str) and not any(map(str.isalnum, english))
    return value in (None, "") or (
        isinstance(value, str) and value.isspace() and not is_punctuation
    )


def _as_entry(value: object) -> Entry | None:
    if not isinstance(value, dict):
        return _as_text(value)
    texts = {category: _as_text(form) for category, form in value.items()}
    if "other" not in texts or None in texts.values():
        return None
    return {category: text for category, text in texts.items() if text and text.strip()}


def _as_text(value: object) -> str | None:
    if not isinstance(value, str) or _HALF_A_LETTER.search(value):
        return None
    # Phones' fonts place marks best on composed letters.
    return unicodedata.normalize("NFC", value)
