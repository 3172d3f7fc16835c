"""Writes CSV that a spreadsheet opens safely."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from io import StringIO
from typing import Any, TypeAlias

from fastapi import Request, Response
from starlette.concurrency import run_in_threadpool

from app.platform.assets import compressed

Cell: TypeAlias = str | float | None

# A route's `responses`.
CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}


async def download(request: Request, filename: str, rows: Sequence[Sequence[Cell]]) -> Response:
    def write() -> Response:
        sheet = StringIO()
        writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
        # One at a time, since `writerows` would keep the rooms waiting for the GIL.
        for row in rows:
            writer.writerow(row)
        # Without the byte order mark, Excel reads Ọláolúwa as Latin-1.
        response = Response(sheet.getvalue().encode("utf-8-sig"), media_type="text/csv")
        response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
        return compressed(request, response)

    return await run_in_threadpool(write)


def as_text(typed: str | None) -> str:
    """Keeps a spreadsheet from running what someone typed as a formula.

    A spreadsheet that splits on semicolons or tabs ignores our quotes, so what follows one of
    those can begin a cell too.

    >>> as_text("=1+1"), as_text("a;=1+1;"), as_text("Ada; Bisi"), as_text(None)
    ("'=1+1", "a;'=1+1;", 'Ada; Bisi', '')
    """
    pieces = re.split(r"(?<=[;\t\r\n])", typed or "")
    return "".join(f"'{piece}" if _is_formula(piece) else piece for piece in pieces)


def _is_formula(text: str) -> bool:
    # Some spreadsheets skip what is invisible, or take full-width signs for plain ones.
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return re.match(r'[\s"]*[=+@-]', unicodedata.normalize("NFKC", visible)) is not None


def as_time(moment: datetime | None) -> str:
    return "" if moment is None else f"{moment:%Y-%m-%d %H:%M:%S}"
