"""Sets a language beside the English, and finds what a translator still has to do."""

from typing import NamedTuple

from app.platform.errors import CannotStart
from app.platform.i18n.catalogue import Catalogue
from app.platform.i18n.language_files import (
    Entry,
    fingerprint,
    forms,
    placeholders,
    read_record,
    record_path,
)

OUT_OF_DATE = "out of date"


class Line(NamedTuple):
    code: str
    english: Entry | None
    translated: Entry | None
    fault: str | None


def proofread(catalogue: Catalogue, language: str) -> list[Line]:
    """Every phrase in the catalogue's order, and then the codes that it lacks."""
    lines = {code: Line(code, entry, None, "missing") for code, entry in catalogue.english.items()}
    for translation in catalogue.translations[language]:
        try:
            record = read_record(translation)
        except ValueError as error:
            raise CannotStart(f"{record_path(translation)} is damaged. {error}") from None
        for code, entry in translation.phrases.items():
            english = catalogue.english[code]
            lines[code] = Line(code, english, entry, _fault(english, entry, record.get(code)))
        for code in translation.unfit:
            if code in catalogue.english:
                lines[code] = lines[code]._replace(fault="unknown placeholder, or not text")
            else:
                lines[code] = Line(code, None, None, "unknown code")
    return list(lines.values())


def _fault(english: Entry, translated: Entry, made_from: object) -> str | None:
    originals = forms(english)
    for category, form in forms(translated).items():
        if placeholders(originals.get(category, originals["other"])) - placeholders(form):
            return "placeholder left out"
    return OUT_OF_DATE if made_from not in (None, fingerprint(english)) else None
